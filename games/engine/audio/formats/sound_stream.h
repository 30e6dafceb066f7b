#pragma once

#include "games/engine/audio/sound.h"

namespace tricade {

/// `Other` is also for several streams chained in one file.
enum class Codec { Vorbis, Mp3, Other };

struct SoundFacts {
    int sampleRate = 0;
    /// What is really there, whatever a header claims.
    std::int64_t frameCount = 0;
    /// The file ends before its format says that it should.
    bool isCutOff = false;
    /// The frames at the start of an MP3 that a gapless player leaves out, and StepMania plays.
    int encoderDelay = 0;
    Codec codec = Codec::Other;
};

/// Sound in one format, at its own sample rate.
class SoundStream : public SoundSource {
public:
    /// False if that frame cannot be reached.
    virtual bool seek(std::int64_t frame) = 0;

    SoundFacts facts;
};

} // namespace tricade
