#pragma once

#include "games/engine/audio/sound.h"

#include <QString>

#include <memory>

namespace tricade {

struct MusicOptions {
    /// The song time to start at. Before zero there is silence.
    Micros from{};
    /// Repeats the file without a gap; song time runs on.
    bool loop = false;
    float gain = 1;
    /// Song time per real time, from 0.25 to 4.
    double rate = 1;
    /// Without it the pitch follows the rate, as on a tape, and every attack stays exactly in place.
    bool keepPitch = true;
    Micros fadeIn{};
};

/// The file as the options ask for it, at the output's sample rate. Throws FileError.
std::unique_ptr<SoundSource> openMusic(const QString& path, const MusicOptions& options);

/// A whole short file at the output's sample rate. Throws FileError.
Samples loadSound(const QString& path);

} // namespace tricade
