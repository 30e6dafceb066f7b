pkg_check_modules(AudioLibraries REQUIRED IMPORTED_TARGET sndfile samplerate libmpg123 ogg vorbisfile opusfile)

tricade_module(tricade_audio
    SOURCES
        audio.cpp audio.h
        decoder.cpp decoder.h
        device_clock.cpp device_clock.h
        formats/chain.cpp formats/chain.h
        formats/file_part.cpp formats/file_part.h
        formats/mp3.cpp formats/mp3.h
        formats/ogg.cpp formats/ogg.h
        formats/sound_stream.h
        formats/wave.cpp formats/wave.h
        mixer.cpp mixer.h
        music.cpp music.h
        ogg_export.cpp ogg_export.h
        output.cpp output.h
        resampler.cpp resampler.h
        sound.h
        sources.cpp sources.h
        stretcher.cpp stretcher.h
    LINKS tricade_core Qt6::Multimedia PkgConfig::AudioLibraries)
