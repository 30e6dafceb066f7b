pkg_check_modules(KissFft REQUIRED IMPORTED_TARGET kissfft-float)

tricade_module(tricade_chart_analysis
    SOURCES
        draft.cpp draft.h
        audio_features.cpp audio_features.h
        meter.cpp meter.h
        onsets.cpp onsets.h
        pulse.cpp pulse.h
        rhythm.cpp rhythm.h
        sync.cpp sync.h
        tempo.cpp tempo.h
        tempo_map.cpp tempo_map.h
        waveform.cpp waveform.h
    LINKS tricade_taptap tricade_audio PkgConfig::KissFft)
