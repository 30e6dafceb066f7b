#include "games/taptap/listening/waveform.h"

#include <algorithm>
#include <cmath>

namespace tricade::taptap {

void Waveform::addBlock(std::span<const float> samples) {
    float peak = 0;
    float sum = 0;
    for (const float sample : samples) {
        peak = std::max(peak, std::abs(sample));
        sum += std::abs(sample);
    }
    // As square roots, so that a quiet recording keeps its shape in one byte.
    const auto packed = [](float level) {
        return static_cast<std::uint8_t>(std::sqrt(std::min(level, 1.0F)) * 255);
    };
    m_scales.front().push_back({packed(peak), packed(sum / blockSamples)});
}

void Waveform::finish() {
    while (m_scales.back().size() > 1) {
        const std::vector<Block>& fine = m_scales.back();
        std::vector<Block> coarse;
        for (std::size_t i = 0; i < fine.size(); i += 2) {
            const Block next = fine[std::min(i + 1, fine.size() - 1)];
            coarse.push_back({std::max(fine[i].peak, next.peak),
                              static_cast<std::uint8_t>((fine[i].mean + next.mean + 1) / 2)});
        }
        m_scales.push_back(std::move(coarse));
    }
}

Waveform::Level Waveform::between(double fromSeconds, double toSeconds) const {
    const auto count = static_cast<double>(m_scales.front().size());
    if (count == 0 || std::isnan(fromSeconds + toSeconds) || toSeconds <= 0 ||
        fromSeconds * m_blocksPerSecond >= count)
        return {};
    auto first = static_cast<std::size_t>(std::max(0.0, fromSeconds * m_blocksPerSecond));
    auto last = std::max(first, static_cast<std::size_t>(std::min(count - 1, toSeconds * m_blocksPerSecond)));
    std::size_t scale = 0;
    for (; last - first > 8; ++scale) {
        first /= 2;
        last /= 2;
    }
    Level level;
    for (std::size_t i = first; i <= last; ++i) {
        level.peak = std::max<float>(level.peak, m_scales[scale][i].peak);
        level.mean += static_cast<float>(m_scales[scale][i].mean) / static_cast<float>(last - first + 1);
    }
    const float highest = std::max<float>(1, m_scales.back().front().peak);
    return {level.peak * level.peak / (highest * highest), level.mean * level.mean / (highest * highest)};
}

} // namespace tricade::taptap
