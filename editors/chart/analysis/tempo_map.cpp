#include "editors/chart/analysis/tempo_map.h"

#include "editors/chart/analysis/grid_chain.h"
#include "editors/chart/analysis/line_fit.h"

#include <algorithm>

namespace tricade::taptap {
namespace {

/// A beat at which the tempo changes.
struct Knot {
    int beat = 0;
    double seconds = 0;
};

/// The beats near a change of grid, and the two ends.
std::vector<Knot> possibleKnotsOf(const std::vector<ChainedBeat>& chain) {
    constexpr int reach = 8;
    const int count = static_cast<int>(chain.size());
    std::vector<Knot> knots;
    for (int beat = 0; beat < count; ++beat) {
        const std::span near(chain.begin() + std::max(0, beat - reach + 1),
                             chain.begin() + std::min(count, beat + reach + 1));
        if (beat == 0 || beat == count - 1 || std::ranges::any_of(near, &ChainedBeat::startsGrid))
            knots.push_back({beat, chain[beat].seconds});
    }
    return knots;
}

/// Two grids seldom meet on a beat. These are the few knots whose straight lines lie closest to what is
/// heard.
std::vector<Knot> bestKnotsOf(const std::vector<ChainedBeat>& chain, const std::vector<TrackedBeat>& heard) {
    // In squared seconds: a new tempo must take this much off the beats' distances from their grid.
    constexpr double price = 0.0015;
    constexpr int furthestKnot = 128;
    const std::vector<Knot> possible = possibleKnotsOf(chain);
    const int count = static_cast<int>(possible.size());
    std::vector<std::pair<double, int>> best(count, {1e18, 0});
    best[0].first = 0;
    for (int first = 0; first < count; ++first) {
        const Knot& from = possible[first];
        LineFit beats;
        for (int last = first + 1; last < std::min(count, first + furthestKnot); ++last) {
            for (int beat = possible[last - 1].beat; beat < possible[last].beat; ++beat)
                beats.add(beat - from.beat, heard[beat].seconds - from.seconds, heard[beat].certainty);
            const double period = (possible[last].seconds - from.seconds) / (possible[last].beat - from.beat);
            best[last] = std::min(best[last], {best[first].first + beats.errorOf(period) + price, first});
        }
    }
    std::vector<Knot> knots{possible.back()};
    for (int at = count - 1; at > 0; at = best[at].second)
        knots.push_back(possible[best[at].second]);
    std::ranges::reverse(knots);
    return knots;
}

/// The roundest that ends that many beats close enough to that time.
double tempoFor(int beats, double seconds) {
    constexpr double closeEnough = 0.006;
    const double bpm = 60 * beats / std::max(0.1, seconds);
    for (const double parts : {1, 10, 100}) {
        if (const double round = std::round(bpm * parts) / parts;
            std::abs(60 * beats / round - seconds) < closeEnough)
            return round;
    }
    return std::round(bpm * 1000) / 1000;
}

TimingData timingThrough(const std::vector<Knot>& knots) {
    TimingData timing{.offset = -std::round(knots.front().seconds * 1000) / 1000};
    // From where the rounded tempos have really come to, so that their errors do not add up.
    double reached = -timing.offset;
    for (std::size_t index = 0; index + 1 < knots.size(); ++index) {
        const int beats = knots[index + 1].beat - knots[index].beat;
        const double bpm = tempoFor(beats, knots[index + 1].seconds - reached);
        if (timing.bpms.empty() || timing.bpms.back().value != bpm)
            timing.bpms.push_back({knots[index].beat * ticksPerBeat, bpm});
        reached += beats * 60 / bpm;
    }
    return timing;
}

/// The changes of tempo that are large, that only make the beat jump, or at which it is hardly heard.
std::vector<Ticks> doubtsAbout(const TimingData& data, const BeatCurve& curve) {
    constexpr Ticks span = 8 * ticksPerBeat;
    const Timing timing(data);
    const auto isFaintFrom = [&](Ticks first) {
        double heard = 0;
        for (Ticks tick = first; tick < first + span; tick += ticksPerBeat)
            heard += probabilityOf(curve.beatAt(timing.secondsAt(tick)));
        return heard / toBeats(span) < 0.25;
    };
    std::vector<Ticks> doubts;
    for (std::size_t index = 1; index < data.bpms.size(); ++index) {
        const auto [tick, bpm] = data.bpms[index];
        const bool isBrief =
            index + 1 < data.bpms.size() && data.bpms[index + 1].tick - tick <= 2 * ticksPerBeat;
        const bool isLarge = std::abs(std::log(bpm / data.bpms[index - 1].value)) > (isBrief ? 0.06 : 0.25);
        if ((isLarge || isFaintFrom(tick - span) || isFaintFrom(tick)) &&
            (doubts.empty() || tick - doubts.back() >= span))
            doubts.push_back(tick);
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

std::optional<TempoMap> followTempo(const BeatCurve& curve, OnsetSpan onsets, const SteadyGrid& usual) {
    constexpr std::size_t leastMeanBeats = 5;
    const std::vector<ChainedBeat> chain =
        chainGrids(trackBeats(curve, onsets, usual.bpm), usual, curve, onsets);
    if (chain.size() < 2 * leastMeanBeats)
        return std::nullopt;
    std::vector<TrackedBeat> heard;
    std::ranges::transform(chain, std::back_inserter(heard), [&](const ChainedBeat& beat) {
        return beatHeardNear(beat.seconds, curve, onsets);
    });
    const TimingData tracked = timingThrough(bestKnotsOf(chain, heard));
    if (tracked.bpms.size() < 2 || tracked.bpms.size() * leastMeanBeats > chain.size())
        return std::nullopt;
    TempoMap map{startingOnMeasure(tracked, curve.firstDownbeatOf(Timing(tracked), onsets))};
    map.confidence = probabilityOf(8 * (curve.agreementWith(Timing(map.timing)) - 0.55));
    map.doubts = doubtsAbout(map.timing, curve);
    for (const Ticks doubt : map.doubts)
        map.timing.labels.push_back({doubt, doubtLabel});
    return map;
}

} // namespace tricade::taptap
