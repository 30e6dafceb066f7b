#include "editors/chart/analysis/tempo_map.h"

#include "editors/chart/analysis/beat_tracker.h"
#include "editors/chart/analysis/line_fit.h"

#include <algorithm>

namespace tricade::taptap {
namespace {

/// In squared seconds: a new tempo must take this much off the beats' distances from their grid.
constexpr double tempoChangeCost = 0.0008;
constexpr int longestStretch = 1024;
/// Two stretches whose grids meet more nearly than this share a beat; otherwise a beat of its own joins them.
constexpr double widestSeam = 0.02;

struct Stretch {
    int first = 0;
    int last = 0;
    /// From a beat's number after `first` to its time after that of `first`.
    LineFit line;
};

/// The split into steady stretches with the least error, given what each one costs.
std::vector<Stretch> steadyStretches(const std::vector<TrackedBeat>& beats) {
    const int count = static_cast<int>(beats.size());
    std::vector<double> costs(count + 1, 1e18);
    std::vector<Stretch> ending(count + 1);
    costs[0] = 0;
    for (int first = 0; first < count; ++first) {
        LineFit line;
        for (int last = first; last < std::min(count, first + longestStretch); ++last) {
            line.add(last - first, beats[last].seconds - beats[first].seconds, beats[last].certainty);
            if (const double cost = costs[first] + line.error() + tempoChangeCost;
                last > first && cost < costs[last + 1]) {
                costs[last + 1] = cost;
                ending[last + 1] = {first, last, line};
            }
        }
    }
    std::vector<Stretch> stretches;
    for (int end = count; end > 0; end = ending[end].first)
        stretches.push_back(ending[end]);
    std::ranges::reverse(stretches);
    return stretches;
}

/// A beat at which the tempo changes.
struct Knot {
    int beat = 0;
    double seconds = 0;
};

std::vector<Knot> knotsOf(const std::vector<Stretch>& stretches, const std::vector<TrackedBeat>& beats) {
    const auto timeOn = [&](const Stretch& stretch, int beat) {
        return beats[stretch.first].seconds + stretch.line.at(beat - stretch.first);
    };
    std::vector<Knot> knots{{0, timeOn(stretches.front(), 0)}};
    for (std::size_t index = 1; index < stretches.size(); ++index) {
        const Stretch& before = stretches[index - 1];
        const Stretch& after = stretches[index];
        const auto seamAt = [&](int beat) { return std::abs(timeOn(before, beat) - timeOn(after, beat)); };
        const int nearest = seamAt(before.last) < seamAt(after.first) ? before.last : after.first;
        if (seamAt(nearest) < widestSeam)
            knots.push_back({nearest, (timeOn(before, nearest) + timeOn(after, nearest)) / 2});
        else
            knots.insert(knots.end(), {{before.last, timeOn(before, before.last)},
                                       {after.first, timeOn(after, after.first)}});
    }
    knots.push_back({stretches.back().last, timeOn(stretches.back(), stretches.back().last)});
    knots.erase(std::ranges::unique(knots, {}, &Knot::beat).begin(), knots.end());
    return knots;
}

TimingData timingThrough(const std::vector<Knot>& knots) {
    TimingData timing{.offset = -std::round(knots.front().seconds * 1000) / 1000};
    // From where the rounded tempos have really come to, so that their errors do not add up.
    double reached = -timing.offset;
    for (std::size_t index = 0; index + 1 < knots.size(); ++index) {
        const int beats = knots[index + 1].beat - knots[index].beat;
        const double bpm =
            std::round(60'000 * beats / std::max(0.1, knots[index + 1].seconds - reached)) / 1000;
        timing.bpms.push_back({knots[index].beat * ticksPerBeat, bpm});
        reached += beats * 60 / bpm;
    }
    return timing;
}

/// Where the beats have just grown faint, and where one is much longer or shorter than those around it.
std::vector<Ticks> doubtsAbout(const Timing& timing, const BeatCurve& curve, OnsetSpan onsets) {
    constexpr int span = 8;
    constexpr double faint = 0.3;
    const auto timeOf = [&](int beat) { return timing.secondsAt(beat * ticksPerBeat); };
    const auto lengthOf = [&](int beat) { return timeOf(beat + 1) - timeOf(beat); };
    std::vector<Ticks> doubts;
    bool wasFaint = true;
    for (int beat = 1; timeOf(beat + span) < onsets.back().seconds; ++beat) {
        double heard = 0;
        for (int next = beat; next < beat + span; ++next)
            heard += probabilityOf(curve.beatAt(timeOf(next))) / span;
        const bool jumps = std::min(std::abs(lengthOf(beat) / lengthOf(beat - 1) - 1),
                                    std::abs(lengthOf(beat) / lengthOf(beat + 1) - 1)) > 0.12;
        const bool fades = heard < faint && !wasFaint;
        wasFaint = heard < (wasFaint ? 1.5 : 1) * faint;
        if ((jumps || fades) &&
            (doubts.empty() || beat * ticksPerBeat - doubts.back() >= span * ticksPerBeat))
            doubts.push_back(beat * ticksPerBeat);
    }
    return doubts;
}

} // namespace

TimingData startingOnMeasure(TimingData timing, int downbeat) {
    constexpr double latestStart = 1;
    const double period = 60 / timing.bpms.front().value;
    int added = -downbeat;
    // Beats are only ever put in front of a change of tempo, never taken away.
    while (-timing.offset - added * period > latestStart || (added < 0 && timing.bpms.size() > 1))
        added += 4;
    timing.offset = std::round((timing.offset + added * period) * 1e6) / 1e6;
    for (BeatValue& change : std::span(timing.bpms).subspan(1))
        change.tick += added * ticksPerBeat;
    return timing;
}

std::optional<TempoMap> followTempo(const BeatCurve& curve, OnsetSpan onsets, double bpm) {
    constexpr std::size_t leastMeanBeats = 5;
    const std::vector<TrackedBeat> beats = trackBeats(curve, onsets, bpm);
    if (beats.size() < 2 * leastMeanBeats)
        return std::nullopt;
    const TimingData tracked = timingThrough(knotsOf(steadyStretches(beats), beats));
    if (tracked.bpms.size() < 2 || tracked.bpms.size() * leastMeanBeats > beats.size())
        return std::nullopt;
    TempoMap map{startingOnMeasure(tracked, curve.firstDownbeatOf(Timing(tracked), onsets))};
    const Timing timing(map.timing);
    map.confidence = probabilityOf(8 * (curve.agreementWith(timing) - 0.55));
    map.doubts = doubtsAbout(timing, curve, onsets);
    for (const Ticks doubt : map.doubts)
        map.timing.labels.push_back({doubt, doubtLabel});
    return map;
}

} // namespace tricade::taptap
