#include "editors/chart/analysis/tempo_map.h"

#include <algorithm>

namespace tricade::taptap {
namespace {

constexpr double localStepSeconds = 2;
constexpr double trackerRate = 200;

/// The tempo every `localStepSeconds`: the path through each window's support that changes least.
std::vector<double> localTempos(OnsetSpan onsets, double bpm) {
    constexpr int choices = 137;
    const auto tempoOf = [bpm](int choice) { return bpm * std::exp(0.005 * (choice - (choices - 1) / 2.0)); };
    const int windows = static_cast<int>(onsets.back().seconds / localStepSeconds) + 2;
    std::vector<std::array<int, choices>> from(windows);
    std::array<double, choices> totals{};
    for (int window = 0; window < windows; ++window) {
        const double middle = window * localStepSeconds;
        const Intervals intervals(onsetsBetween(onsets, middle - 3, middle + 3));
        std::array<double, choices> next{};
        for (int choice = 0; choice < choices; ++choice)
            next[choice] = intervals.support(tempoOf(choice));
        const double highest = std::max(1e-9, std::ranges::max(next));
        const int leader = static_cast<int>(std::ranges::max_element(totals) - totals.begin());
        for (int choice = 0; choice < choices; ++choice) {
            std::pair best{totals[leader] - 1.5, leader};
            for (int near = std::max(0, choice - 4); near < std::min(choices, choice + 5); ++near)
                best = std::max(best, {totals[near] - 0.04 * std::abs(near - choice), near});
            next[choice] = next[choice] / highest + best.first;
            from[window][choice] = best.second;
        }
        totals = next;
    }
    std::vector<double> tempos(windows);
    int choice = static_cast<int>(std::ranges::max_element(totals) - totals.begin());
    for (int window = windows - 1; window >= 0; --window) {
        tempos[window] = tempoOf(choice);
        choice = from[window][choice];
    }
    return tempos;
}

/// The times of the beats: the chain, about a local period apart, that gathers the most onsets.
std::vector<double> trackBeats(OnsetSpan onsets, const std::vector<double>& tempos) {
    constexpr double stiffness = 150;
    const int count = static_cast<int>(onsets.back().seconds * trackerRate) + 4;
    std::vector<double> totals(count);
    for (const Onset& onset : onsets) {
        const double at = onset.seconds * trackerRate;
        for (int frame = std::max(0, static_cast<int>(at) - 2); frame <= static_cast<int>(at) + 3; ++frame)
            totals[frame] += onset.weight() * (1 - std::abs(frame - at) / 3);
    }
    std::vector<int> from(count, -1);
    int period = 0;
    for (int frame = 0; frame < count; ++frame) {
        const double exact = 60 * trackerRate / tempos[std::lround(frame / trackerRate / localStepSeconds)];
        period = static_cast<int>(exact);
        double best = -1e9;
        for (int gap = period * 3 / 4; gap <= std::min(frame, period * 4 / 3); ++gap) {
            const double strain = gap / exact - 1;
            if (const double total = totals[frame - gap] - stiffness * strain * strain; total > best) {
                best = total;
                from[frame] = frame - gap;
            }
        }
        if (best < 0 && frame < period * 4 / 3)
            from[frame] = -1;
        else
            totals[frame] += best;
    }
    std::vector<double> beats;
    const auto last = std::max_element(totals.end() - std::min(count, period), totals.end());
    for (int frame = static_cast<int>(last - totals.begin()); frame >= 0; frame = from[frame])
        beats.push_back(frame / trackerRate);
    std::ranges::reverse(beats);
    return beats;
}

} // namespace

void LineFit::add(double x, double y, double weight) {
    m_weight += weight;
    m_x += weight * x;
    m_y += weight * y;
    m_xx += weight * x * x;
    m_xy += weight * x * y;
}

double LineFit::slope() const {
    const double spread = m_weight * m_xx - m_x * m_x;
    return spread > 1e-6 ? (m_weight * m_xy - m_x * m_y) / spread : 0;
}

std::optional<TimingData> followTempo(OnsetSpan onsets, double bpm) {
    constexpr double tolerance = 0.012;
    constexpr std::size_t leastMeanBeats = 6;
    const std::vector<double> beats = trackBeats(onsets, localTempos(onsets, bpm));
    if (beats.size() < 2 * leastMeanBeats)
        return std::nullopt;
    TimingData timing{.offset = -beats.front()};
    double start = beats.front();
    for (int first = 0; first + 1 < std::ssize(beats);) {
        // The stretch grows for as long as some period keeps all of its beats within the tolerance.
        double shortest = 0;
        double longest = 1e9;
        int length = 0;
        for (int next = 1; first + next < std::ssize(beats); ++next) {
            const double low = std::max(shortest, (beats[first + next] - tolerance - start) / next);
            const double high = std::min(longest, (beats[first + next] + tolerance - start) / next);
            if (low > high)
                break;
            shortest = low;
            longest = high;
            length = next;
        }
        const double tempo = std::round(120'000 / (shortest + longest)) / 1000;
        timing.bpms.push_back({first * ticksPerBeat, tempo});
        start += length * 60 / tempo;
        first += length;
    }
    if (timing.bpms.size() < 2 || timing.bpms.size() * leastMeanBeats > beats.size())
        return std::nullopt;
    return timing;
}

} // namespace tricade::taptap
