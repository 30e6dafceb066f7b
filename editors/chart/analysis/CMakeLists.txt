tricade_module(tricade_chart_analysis
    SOURCES
        draft.cpp draft.h
        meter.cpp meter.h
        pulse.cpp pulse.h
        rhythm.cpp rhythm.h
        sync.cpp sync.h
        tempo.cpp tempo.h
        tempo_map.cpp tempo_map.h
    LINKS tricade_taptap_listening)
