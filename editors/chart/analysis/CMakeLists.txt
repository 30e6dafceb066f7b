find_package(Eigen3 REQUIRED NO_MODULE)
tricade_credit(${Eigen3_CONFIG})

tricade_module(tricade_chart_analysis
    SOURCES
        beat_curve.cpp beat_curve.h
        beat_tracker.cpp beat_tracker.h
        carry.cpp carry.h
        dancer.cpp dancer.h
        draft.cpp draft.h
        grid_chain.cpp grid_chain.h
        habits.cpp habits.h
        line_fit.h
        meter.cpp meter.h
        models.cpp models.h
        network.cpp network.h
        note_inputs.cpp note_inputs.h
        prominence.cpp prominence.h
        pulse.cpp pulse.h
        repeats.cpp repeats.h
        rhythm.cpp rhythm.h
        sound_inputs.cpp sound_inputs.h
        steady_grid.cpp steady_grid.h
        step_grid.cpp step_grid.h
        step_model.cpp step_model.h
        sync.cpp sync.h
        tempo.cpp tempo.h
        tempo_map.cpp tempo_map.h
    LINKS tricade_taptap_listening tricade_resources Eigen3::Eigen)

# Unoptimised, Eigen is a hundred times slower, which would make the tests crawl under the sanitizers.
set_source_files_properties(network.cpp note_inputs.cpp PROPERTIES COMPILE_OPTIONS -O2 SKIP_UNITY_BUILD_INCLUSION ON)
