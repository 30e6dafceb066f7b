#pragma once

#include "games/engine/audio/sound.h"

#include <QString>

#include <memory>
#include <optional>

namespace tricade {

/// How much sound waits in the device.
enum class Buffering {
    /// Effects follow their causes closely.
    Short,
    /// Four times as much, so that a busy machine makes no gap. Song time allows for it.
    Deep,
};

/// A part of a piece of music, in song time. It may reach beyond either end of the file.
struct MusicSpan {
    Micros from{};
    Micros until{};

    bool operator==(const MusicSpan&) const = default;
};

struct MusicOptions {
    /// The song time to start at. Before zero there is silence.
    Micros from{};
    /// Repeats the file without a gap; song time runs on.
    bool loop = false;
    /// Repeats only that part instead, on reaching its end.
    std::optional<MusicSpan> loopedPart;
    float gain = 1;
    /// Song time per real time, from 0.25 to 2. The pitch stays as it is.
    double rate = 1;
    Micros fadeIn{};
    Buffering buffering = Buffering::Short;
};

/// The file as the options ask for it, at the output's sample rate. Throws FileError.
std::unique_ptr<SoundSource> openMusic(const QString& path, const MusicOptions& options);

/// A whole short file at the output's sample rate. Throws FileError.
Samples loadSound(const QString& path);

} // namespace tricade
