#include "editors/chart/analysis/beat_tracker.h"

#include <algorithm>

namespace tricade::taptap {
namespace {

constexpr double trackerRate = 100;
/// In frames: from 260 BPM down to 60.
constexpr int shortestPeriod = 23;
constexpr int periodCount = 78;
/// From one beat to the next the period drifts by this many frames at most, or else jumps.
constexpr int widestDrift = 2;

/// What a beat on each frame earns.
std::vector<float> rewardsOf(const BeatCurve& curve, OnsetSpan onsets) {
    // A beat where none is heard costs a little, or the fastest tempo would always win.
    constexpr double bias = 0.2;
    constexpr double onsetReward = 0.15;
    std::vector<float> rewards(static_cast<std::size_t>(onsets.back().seconds * trackerRate) + 4);
    for (std::size_t frame = 0; frame < rewards.size(); ++frame)
        rewards[frame] =
            static_cast<float>(probabilityOf(curve.beatAt(static_cast<double>(frame) / trackerRate)) - bias);
    for (const Onset& onset : onsets) {
        const double at = onset.seconds * trackerRate;
        for (int frame = std::max(0, static_cast<int>(at) - 1); frame <= static_cast<int>(at) + 2; ++frame)
            rewards[frame] += static_cast<float>(onsetReward * std::min(2.0, onset.weight()) *
                                                 std::max(0.0, 1 - std::abs(frame - at) / 2));
    }
    return rewards;
}

/// The frames of the beats, by the Viterbi algorithm over a beat's frame and the period that led to it.
std::vector<int> bestChain(const std::vector<float>& rewards, double bpm) {
    constexpr double jumpCost = 4;
    constexpr double driftCost = 0.08;
    constexpr double strayCost = 0.3;
    constexpr int memory = 128;
    static_assert(memory > shortestPeriod + periodCount);
    using Totals = std::array<double, periodCount>;
    Totals strangeness{};
    for (int period = 0; period < periodCount; ++period)
        strangeness[period] =
            strayCost * std::pow(std::log2(60 * trackerRate / (shortestPeriod + period) / bpm), 2);
    const int count = static_cast<int>(rewards.size());
    // For each of the last frames and each period, the best that a chain can have earned which goes on by
    // that period.
    std::vector<Totals> onward(memory);
    std::vector<int> leaders(count);
    std::vector<std::array<std::uint8_t, periodCount>> cameBy(count);
    std::pair last{-1e18, 0};
    for (int frame = 0; frame < count; ++frame) {
        Totals here{};
        for (int period = 0; period < periodCount; ++period) {
            const int previous = frame - shortestPeriod - period;
            here[period] = (previous >= 0 ? onward[previous % memory][period] : 0) + rewards[frame] -
                           strangeness[period];
        }
        leaders[frame] = static_cast<int>(std::ranges::max_element(here) - here.begin());
        for (int period = 0; period < periodCount; ++period) {
            double best = here[leaders[frame]] - jumpCost;
            int from = leaders[frame];
            for (int near = std::max(0, period - widestDrift);
                 near <= std::min(periodCount - 1, period + widestDrift); ++near) {
                const double total = here[near] - driftCost * (near - period) * (near - period);
                from = total > best ? near : from;
                best = std::max(best, total);
            }
            onward[frame % memory][period] = best;
            cameBy[frame][period] = static_cast<std::uint8_t>(from);
        }
        if (frame >= count - memory / 2)
            last = std::max(last, {here[leaders[frame]], frame});
    }
    std::vector<int> frames;
    for (int frame = last.second, period = leaders[frame]; frame >= 0;) {
        frames.push_back(frame);
        frame -= shortestPeriod + period;
        period = frame >= 0 ? cameBy[frame][period] : 0;
    }
    std::ranges::reverse(frames);
    return frames;
}

} // namespace

TrackedBeat beatHeardNear(double seconds, const BeatCurve& curve, OnsetSpan onsets) {
    constexpr double reach = 0.02;
    const OnsetSpan near = onsetsBetween(onsets, seconds - reach, seconds + reach);
    const double heard = 0.05 + probabilityOf(curve.beatAt(seconds));
    if (near.empty())
        return {seconds, heard / 5};
    return {std::ranges::max(near, {}, &Onset::weight).seconds - onsetLagSeconds, std::min(1.0, heard)};
}

std::vector<TrackedBeat> trackBeats(const BeatCurve& curve, OnsetSpan onsets, double bpm) {
    std::vector<TrackedBeat> beats;
    for (const int frame : bestChain(rewardsOf(curve, onsets), bpm))
        beats.push_back(beatHeardNear(frame / trackerRate, curve, onsets));
    return beats;
}

} // namespace tricade::taptap
