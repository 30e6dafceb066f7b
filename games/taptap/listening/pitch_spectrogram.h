#pragma once

#include <array>
#include <vector>

namespace tricade::taptap {

/// How loud each semitone is, about 43 times a second. It tells apart notes that a `Spectrogram` blurs.
struct PitchSpectrogram {
    static constexpr double lowestHertz = 110;
    static constexpr int pitchCount = 66;
    /// Square roots of powers, from the lowest semitone up.
    using Frame = std::array<float, pitchCount>;

    std::vector<Frame> frames;
    double framesPerSecond = 1;
    /// The middle of the first frame's window.
    double firstSeconds = 0;

    double frameAt(double seconds) const { return (seconds - firstSeconds) * framesPerSecond; }
};

} // namespace tricade::taptap
