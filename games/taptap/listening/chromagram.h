#pragma once

#include <array>
#include <vector>

namespace tricade::taptap {

/// Which of the twelve notes are sounding, about 20 times a second.
struct Chromagram {
    static constexpr int noteCount = 12;
    using Chroma = std::array<float, noteCount>;
    /// The bass, below 220 Hz, and then the tune and chords above it.
    using Frame = std::array<Chroma, 2>;

    std::vector<Frame> frames;
    double framesPerSecond = 1;
    /// The middle of the first frame's window.
    double firstSeconds = 0;

    double frameAt(double seconds) const { return (seconds - firstSeconds) * framesPerSecond; }
};

} // namespace tricade::taptap
