#include "games/engine/audio/stretcher.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace tricade {
namespace {

/// How far a grain may slide either way: enough to match a bass note's period.
constexpr int grainSlide = 400;
/// How much of an attack must sound once only.
constexpr int attackFrames = 192;
/// More than any grain can lie from its nominal place, at any rate.
constexpr int grainReach = 8192;

constexpr int attackBlockFrames = 32;
/// An attack is a block with this many times the high-frequency energy of the recent peak.
constexpr float attackRise = 2.5F;
constexpr float peakDecayPerBlock = 0.985F;
constexpr float faintestAttack = 1e-4F;

float mono(AudioFrame frame) {
    return frame.left + frame.right;
}

} // namespace

Stretcher::Stretcher(std::unique_ptr<SoundSource> source, double rate)
    : m_source(std::move(source)), m_rate(rate), m_input(grainReach), m_inputStart(-grainReach) {}

std::size_t Stretcher::read(std::span<AudioFrame> frames) {
    std::size_t done = 0;
    for (; done < frames.size(); ++done) {
        if (m_drained && static_cast<double>(m_framesOut) * m_rate >= static_cast<double>(m_sourceFrames))
            break;
        if (m_framesOut % hop == 0)
            blendNextGrain();
        frames[done] = m_block[m_framesOut++ % hop];
    }
    return done;
}

void Stretcher::readSourceUpTo(std::int64_t frame) {
    if (const std::int64_t spent = frame - 3 * grainReach - m_inputStart; spent > outputRate) {
        m_input.erase(m_input.begin(), m_input.begin() + spent);
        m_inputStart += spent;
    }
    while (inputEnd() < frame) {
        std::array<AudioFrame, attackBlockFrames> block{};
        const std::size_t count = m_drained ? 0 : m_source->read(block);
        m_drained = count < block.size();
        m_sourceFrames += static_cast<std::int64_t>(count);
        noteAttack(block);
        m_input.insert(m_input.end(), block.begin(), block.end());
    }
}

void Stretcher::noteAttack(std::span<const AudioFrame> block) {
    float energy = 0;
    float previous = mono(m_input.back());
    for (const AudioFrame frame : block) {
        const float change = mono(frame) - std::exchange(previous, mono(frame));
        energy += change * change;
    }
    // Closer than this, two attacks would want the same grain.
    const auto spacing = std::llround((3 * hop + attackFrames) * std::max(1.0, m_rate));
    if (energy > attackRise * m_recentPeak + faintestAttack &&
        (m_attacks.empty() || inputEnd() - m_attacks.back() >= spacing))
        m_attacks.push_back(inputEnd());
    m_recentPeak = std::max(energy, m_recentPeak * peakDecayPerBlock);
}

std::int64_t Stretcher::chooseCentre(std::int64_t outputFrame) {
    const auto nominal = std::llround(static_cast<double>(outputFrame) * m_rate);
    readSourceUpTo(nominal + grainReach);
    while (!m_attacks.empty() && m_attacks.front() < nominal - grainReach)
        m_attacks.pop_front();
    std::int64_t lowest = nominal - grainReach / 2;
    std::int64_t highest = nominal + grainReach / 2;
    for (const std::int64_t attack : m_attacks) {
        const std::int64_t sinceAttack = outputFrame - std::llround(static_cast<double>(attack) / m_rate);
        if (sinceAttack >= hop + attackFrames)
            lowest = std::max(lowest, attack + attackFrames + hop);
        else if (sinceAttack <= -hop)
            highest = std::min(highest, attack - hop);
        else
            return attack + sinceAttack;
    }
    const std::int64_t from =
        std::max(lowest, std::min<std::int64_t>(nominal - grainSlide, highest - 2 * grainSlide));
    return bestContinuation(from, std::min(highest, from + 2 * grainSlide));
}

std::int64_t Stretcher::bestContinuation(std::int64_t lowest, std::int64_t highest) const {
    // The match that matters is in the low frequencies, so most frames can be skipped.
    constexpr int stride = 4;
    const AudioFrame* natural = inputAt(m_centre);
    std::int64_t best = lowest;
    float bestMatch = -std::numeric_limits<float>::max();
    for (std::int64_t centre = lowest; centre <= highest; ++centre) {
        const AudioFrame* candidate = inputAt(centre - hop);
        float product = 0;
        float energy = 1e-6F;
        for (int frame = 0; frame < hop; frame += stride) {
            product += mono(natural[frame]) * mono(candidate[frame]);
            energy += mono(candidate[frame]) * mono(candidate[frame]);
        }
        if (const float match = product / std::sqrt(energy); match > bestMatch) {
            bestMatch = match;
            best = centre;
        }
    }
    return best;
}

void Stretcher::blendNextGrain() {
    const std::int64_t next = chooseCentre(m_framesOut + hop);
    const AudioFrame* leaving = inputAt(m_centre);
    const AudioFrame* coming = inputAt(next - hop);
    for (int frame = 0; frame < hop; ++frame) {
        const float progress = static_cast<float>(frame) / hop;
        const float share = progress * progress * (3 - 2 * progress);
        m_block[frame] = {std::lerp(leaving[frame].left, coming[frame].left, share),
                          std::lerp(leaving[frame].right, coming[frame].right, share)};
    }
    m_centre = next;
}

} // namespace tricade
