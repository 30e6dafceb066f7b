#pragma once

#include "games/engine/audio/sound.h"

#include <array>
#include <deque>
#include <memory>

namespace tricade {

/// Plays a source faster or slower at the same pitch, with its attacks exactly on time.
///
/// Overlapping grains of the source are each slid a little, to where they best continue the grain before
/// (WSOLA). That alone would move, drop or double a drum hit, which a rhythm game cannot have. So the grains
/// across an attack are pinned to its true time, and all others are kept clear of it.
class Stretcher final : public SoundSource {
public:
    Stretcher(std::unique_ptr<SoundSource> source, double rate);

    std::size_t read(std::span<AudioFrame> frames) override;

private:
    /// From one grain's centre to the next in the output, and half of a grain's length.
    static constexpr int hop = 640;

    void readSourceUpTo(std::int64_t frame);
    void noteAttack(std::span<const AudioFrame> block);
    std::int64_t chooseCentre(std::int64_t outputFrame);
    std::int64_t bestContinuation(std::int64_t lowest, std::int64_t highest) const;
    void blendNextGrain();
    const AudioFrame* inputAt(std::int64_t frame) const { return &m_input[frame - m_inputStart]; }
    std::int64_t inputEnd() const { return m_inputStart + std::ssize(m_input); }

    std::unique_ptr<SoundSource> m_source;
    double m_rate;
    Samples m_input;
    std::int64_t m_inputStart;
    std::int64_t m_sourceFrames = 0;
    bool m_drained = false;

    /// Frames of the source, in order.
    std::deque<std::int64_t> m_attacks;
    float m_recentPeak = 0;

    /// Of the last grain, in the source.
    std::int64_t m_centre = 0;
    std::array<AudioFrame, hop> m_block;
    std::int64_t m_framesOut = 0;
};

} // namespace tricade
