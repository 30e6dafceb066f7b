#pragma once

#include <array>
#include <cstdint>
#include <vector>

namespace tricade::taptap {

/// How loud each band of pitch is, about 170 times a second.
struct Spectrogram {
    static constexpr int bandCount = 40;
    static constexpr float stepsPerDecibel = 2.5;
    /// From the lowest band to the highest. 0 is silence.
    using Frame = std::array<std::uint8_t, bandCount>;

    std::vector<Frame> frames;
    double framesPerSecond = 1;
    /// The moment at which a sound must start for the first frame to show it rising fastest.
    double firstSeconds = 0;

    double secondsOf(double frame) const { return firstSeconds + frame / framesPerSecond; }
    double frameAt(double seconds) const { return (seconds - firstSeconds) * framesPerSecond; }
};

/// Onsets are found this much after the sound, going by songs whose drums are known to lie on their beats.
inline constexpr double onsetLagSeconds = 0.002;

/// The start of a sound.
struct Onset {
    double seconds = 0;
    /// How much of the spectrum changes. The song's average is 1.
    double strength = 0;
    /// How much louder it gets, which favours drums and bass. The song's average is 1.
    double punch = 0;
    /// The part of that rise below 200 Hz.
    double bass = 0;
    /// For how many seconds its loudest part rings on.
    double sustain = 0;

    double weight() const { return (strength + punch) / 2; }
};

using Onsets = std::vector<Onset>;

/// The peaks of the spectral flux, in order of time.
Onsets findOnsets(const Spectrogram& spectrogram);

} // namespace tricade::taptap
