#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace tricade::taptap {

/// The peaks of a sound at every power-of-two scale, so that any stretch is read in constant time.
class Waveform {
public:
    struct Level {
        float peak = 0;
        float mean = 0;
    };

    explicit Waveform(double sampleRate = 1) : m_blocksPerSecond(sampleRate / blockSamples) {}

    static constexpr int blockSamples = 32;
    void addBlock(std::span<const float> samples);
    /// After the last block.
    void finish();

    /// From 0 to 1, where 1 is the sound's highest peak.
    Level between(double fromSeconds, double toSeconds) const;

private:
    struct Block {
        std::uint8_t peak = 0;
        std::uint8_t mean = 0;
    };

    double m_blocksPerSecond;
    std::vector<std::vector<Block>> m_scales{1};
};

} // namespace tricade::taptap
