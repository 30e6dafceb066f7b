#include "editors/chart/analysis/steady_grid.h"

#include "editors/chart/analysis/line_fit.h"

#include <algorithm>

namespace tricade::taptap {
namespace {

constexpr int phaseBins = 96;
using Phases = std::array<double, phaseBins>;

/// The onsets by their place in the beat, blurred by about 12 ms.
Phases folded(OnsetSpan onsets, double bpm) {
    Phases sharp{};
    for (const Onset& onset : onsets)
        sharp[std::llround(onset.seconds * bpm * (phaseBins / 60.0)) % phaseBins] += onset.weight();
    const int reach = static_cast<int>(0.012 * bpm / 60 * phaseBins) + 1;
    Phases blurred{};
    for (int bin = 0; bin < phaseBins; ++bin) {
        for (int by = -reach; by <= reach; ++by)
            blurred[bin] += sharp[(bin + by + phaseBins) % phaseBins] * (reach + 1 - std::abs(by));
    }
    return blurred;
}

/// The tempo close by at which the onsets fold most sharply. A long piece is taken in growing parts.
double sharpened(OnsetSpan onsets, double bpm) {
    const double middle = onsets[onsets.size() / 2].seconds;
    double range = 0.006;
    for (int reach = 150;; reach *= 3) {
        const OnsetSpan part = onsetsBetween(onsets, middle - reach, middle + reach);
        const double step = 0.01 / std::max(10.0, part.back().seconds - part.front().seconds);
        const int steps = static_cast<int>(range / step);
        std::pair best{0.0, bpm};
        for (int i = -steps; i <= steps; ++i) {
            double sharpness = 0;
            for (const double weight : folded(part, bpm * (1 + i * step)))
                sharpness += weight * weight;
            best = std::max(best, {sharpness, bpm * (1 + i * step)});
        }
        bpm = best.second;
        if (part.size() == onsets.size())
            return bpm;
        range = 4 * step;
    }
}

/// Fits the grid by least squares to the onsets near its half beats.
SteadyGrid polished(OnsetSpan onsets, SteadyGrid grid, bool keepBpm) {
    for (int pass = 0; pass < 3; ++pass) {
        LineFit fit;
        const double period = grid.period();
        for (const Onset& onset : onsets) {
            const double beat = std::round((onset.seconds - grid.beat) / period * 2) / 2;
            if (const double error = onset.seconds - grid.beat - beat * period; std::abs(error) < 0.02)
                fit.add(beat, error, onset.weight());
        }
        const double slope = keepBpm ? 0 : fit.slope();
        grid = {keepBpm ? grid.bpm : 60 / (period + slope), grid.beat + fit.intercept(slope)};
    }
    return grid;
}

} // namespace

std::vector<double> roughTempos(OnsetSpan onsets, std::size_t count) {
    constexpr double step = 1.001;
    const Intervals intervals(onsets);
    std::vector<std::pair<double, double>> peaks;
    for (int i = 0; slowestFoundBpm * std::pow(step, i) < fastestFoundBpm; ++i) {
        const double bpm = slowestFoundBpm * std::pow(step, i);
        peaks.emplace_back(intervals.support(bpm), bpm);
    }
    std::ranges::sort(peaks, std::greater());
    std::vector<double> tempos;
    for (const auto& peak : peaks) {
        if (tempos.size() < count &&
            std::ranges::none_of(tempos, [&](double bpm) { return std::abs(peak.second / bpm - 1) < 0.03; }))
            tempos.push_back(peak.second);
    }
    return tempos;
}

double exactTempo(OnsetSpan onsets, double rough) {
    const double bpm = polished(onsets, heaviestGrid(onsets, sharpened(onsets, rough)), false).bpm;
    // A whole or half number is taken only if the grid then moves by under 4 ms at either end.
    const double round = std::round(bpm * 2) / 2;
    const double drift = std::abs(round / bpm - 1) * (onsets.back().seconds - onsets.front().seconds) / 2;
    return drift < 0.004 ? round : std::round(bpm * 10'000) / 10'000;
}

SteadyGrid heaviestGrid(OnsetSpan onsets, double bpm) {
    const Phases phases = folded(onsets, bpm);
    return {bpm,
            static_cast<double>(std::ranges::max_element(phases) - phases.begin()) / phaseBins * 60 / bpm};
}

SteadyGrid movedOnto(OnsetSpan onsets, SteadyGrid grid) {
    return polished(onsets, grid, true);
}

double punchAt(OnsetSpan onsets, const SteadyGrid& grid, double part) {
    const double period = grid.period();
    double punch = 0;
    for (const Onset& onset : onsets) {
        const double beats = (onset.seconds - grid.beat) / period - part;
        punch += std::abs(beats - std::round(beats)) * period < 0.025 ? onset.punch : 0;
    }
    return punch;
}

} // namespace tricade::taptap
