#pragma once

#include "games/core/time.h"

#include <cstdint>
#include <span>
#include <vector>

namespace tricade {

/// Everything is mixed and played at this many frames a second.
inline constexpr int outputRate = 48'000;

/// One instant of stereo sound; full scale is ±1.
struct AudioFrame {
    float left = 0;
    float right = 0;
};

using Samples = std::vector<AudioFrame>;

inline std::int64_t framesIn(Micros time, double framesPerSecond = outputRate) {
    return std::llround(toSeconds(time) * framesPerSecond);
}

inline Micros durationOfFrames(std::int64_t frames, double framesPerSecond = outputRate) {
    return fromSeconds(static_cast<double>(frames) / framesPerSecond);
}

/// Rises from 0 to 1 over the first `length` frames, and then stays there.
inline float fadeInGain(std::int64_t frame, std::int64_t length) {
    return frame < length ? static_cast<float>(frame) / static_cast<float>(length) : 1;
}

/// A stream of sound, read from front to back.
class SoundSource {
public:
    virtual ~SoundSource() = default;
    /// Fills `frames` and returns their number, which is less only at the end.
    virtual std::size_t read(std::span<AudioFrame> frames) = 0;
};

} // namespace tricade
