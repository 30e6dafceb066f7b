pkg_check_modules(AudioLibraries REQUIRED IMPORTED_TARGET sndfile samplerate)

tricade_module(tricade_audio
    SOURCES
        audio.cpp audio.h
        decoder.cpp decoder.h
        device_clock.cpp device_clock.h
        mixer.cpp mixer.h
        music.cpp music.h
        output.cpp output.h
        sound.h
        sources.cpp sources.h
        stretcher.cpp stretcher.h
    LINKS tricade_core Qt6::Multimedia PkgConfig::AudioLibraries)
