#include "editors/chart/analysis/pulse.h"

#include <algorithm>

namespace tricade::taptap {
namespace {

constexpr double longestInterval = 8.2;
constexpr double intervalBinsPerSecond = 400;
constexpr int intervalBlurBins = 8;

} // namespace

OnsetSpan onsetsBetween(OnsetSpan onsets, double fromSeconds, double toSeconds) {
    return {std::ranges::lower_bound(onsets, fromSeconds, {}, &Onset::seconds),
            std::ranges::lower_bound(onsets, std::max(fromSeconds, toSeconds), {}, &Onset::seconds)};
}

Intervals::Intervals(OnsetSpan onsets)
    : m_weights(static_cast<std::size_t>(longestInterval * intervalBinsPerSecond) + intervalBlurBins + 1) {
    std::vector<double> sharp(m_weights.size());
    for (auto first = onsets.begin(); first != onsets.end(); ++first) {
        for (auto second = first + 1;
             second != onsets.end() && second->seconds - first->seconds < longestInterval; ++second)
            sharp[std::lround((second->seconds - first->seconds) * intervalBinsPerSecond)] +=
                first->weight() * second->weight();
    }
    for (int bin = intervalBlurBins; bin + intervalBlurBins < std::ssize(sharp); ++bin) {
        for (int by = 1 - intervalBlurBins; sharp[bin] > 0 && by < intervalBlurBins; ++by)
            m_weights[bin + by] += sharp[bin] * (intervalBlurBins - std::abs(by));
    }
}

double Intervals::support(double bpm) const {
    const auto after = [&](double beats) {
        const auto bin = static_cast<std::size_t>(std::lround(beats * 60 / bpm * intervalBinsPerSecond));
        return bin < m_weights.size() ? m_weights[bin] : 0;
    };
    return std::max(after(0.5), (after(1.0 / 3) + after(2.0 / 3)) / 2) / 2 + after(1) + after(2) + after(4) +
           after(8);
}

GridFit fitOf(OnsetSpan onsets, const Timing& timing) {
    constexpr double nearSeconds = 0.015;
    struct Division {
        int lines = 1;
        double hits = 0;
        double chance = 0;
        double variance = 0;
    };
    std::array<Division, 4> divisions{{{1}, {2}, {3}, {4}}};
    double total = 0;
    for (const Onset& onset : onsets) {
        const double beat = timing.beatAt(onset.seconds);
        const double near = nearSeconds * timing.bpmAt(std::max(0, toTicks(beat))) / 60;
        total += onset.weight();
        for (Division& division : divisions) {
            const double chance = std::min(0.9, 2 * near * division.lines);
            if (std::abs(std::remainder(beat, 1.0 / division.lines)) <= near)
                division.hits += onset.weight();
            division.chance += onset.weight() * chance;
            division.variance += onset.weight() * onset.weight() * chance * (1 - chance);
        }
    }
    GridFit best;
    for (const Division& division : divisions) {
        const double beyond = division.hits - division.chance;
        if (beyond <= 0)
            continue;
        best.significance = std::max(best.significance, beyond / std::sqrt(division.variance));
        best.share = std::max(best.share, beyond / (total - division.chance));
    }
    return best;
}

} // namespace tricade::taptap
