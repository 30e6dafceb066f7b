pkg_check_modules(KissFft REQUIRED IMPORTED_TARGET kissfft-float)

tricade_module(tricade_taptap_listening
    SOURCES
        audio_features.cpp audio_features.h
        chromagram.h
        onsets.cpp onsets.h
        pitch_spectrogram.h
        spectrum.cpp spectrum.h
        sync_check.cpp sync_check.h
        waveform.cpp waveform.h
    LINKS tricade_taptap tricade_audio PkgConfig::KissFft)
