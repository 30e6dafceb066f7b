#include "editors/chart/analysis/tempo.h"

#include "editors/chart/analysis/line_fit.h"
#include "editors/chart/analysis/steady_grid.h"

#include <QJsonArray>

#include <algorithm>
#include <future>

namespace tricade::taptap {
namespace {

/// The search tries thousands of grids, so that one of them fits random onsets at four or five.
constexpr double leastSignificance = 6.5;
constexpr std::size_t mostCandidates = 6;

struct RankedTempo {
    Tempo tempo;
    double agreement = 0;
    /// The logarithm of how likely it is, but for a constant.
    double merit = 0;
};

double thousandths(double value) {
    return std::round(value * 1000) / 1000;
}

double twoPlaces(double value) {
    return std::round(value * 100) / 100;
}

/// Of two tempos that fit alike, people chart the one between about 110 and 200 BPM.
double logPlausibility(double bpm) {
    // Slow music is not rare, so it must not lose to a tempo that has nothing to do with it.
    return -std::clamp(18 * std::log2(112 / bpm), 0.0, 4.0) -
           25 * std::max({0.0, std::log2(bpm / 198), std::log2(64 / bpm)});
}

/// From 0 to 1: how plainly the onsets show that the grid is off the beat, or two or three times too fast.
/// The network knows only real music, and is easily misled by a click track or a bare drum machine.
double faintnessOf(const SteadyGrid& grid, OnsetSpan onsets) {
    const auto shortfall = [](double punch, double expected) {
        return expected > 0 ? std::max(0.0, 1 - punch / expected) : 0;
    };
    const double punchiest =
        std::max(punchAt(onsets, grid, 0.5), punchAt(onsets, heaviestGrid(onsets, grid.bpm), 0));
    double faintness = shortfall(punchAt(onsets, grid, 0), 0.6 * punchiest);
    for (const int beats : {2, 3}) {
        const SteadyGrid slower{grid.bpm / beats, grid.beat};
        std::vector<double> punches(beats);
        for (int beat = 0; beat < beats; ++beat)
            punches[beat] = punchAt(onsets, slower, 1.0 * beat / beats);
        faintness =
            std::max(faintness, shortfall(std::ranges::min(punches), 0.33 * std::ranges::max(punches)));
    }
    return faintness;
}

RankedTempo ranked(const SteadyGrid& rough, const Onsets& onsets, const BeatCurve& curve) {
    // A beat a hair before the start of the file is on it.
    constexpr double hair = 0.008;
    const SteadyGrid grid = movedOnto(onsets, rough);
    const double period = grid.period();
    Tempo tempo{grid.bpm, thousandths(std::max(
                              0.0, std::fmod(grid.beat - onsetLagSeconds + hair + period, period) - hair))};
    const Timing timing({.offset = -tempo.firstBeat, .bpms = {{0, tempo.bpm}}});
    tempo.firstMeasure = tempo.firstBeat + curve.firstDownbeatOf(timing, onsets) * period;
    const double agreement = curve.agreementWith(timing);

    constexpr double weightOfAgreement = 14;
    constexpr double weightOfFaintness = 100;
    return {tempo, agreement,
            weightOfAgreement * std::log(agreement + 0.12) + logPlausibility(tempo.bpm) -
                weightOfFaintness * faintnessOf(grid, onsets)};
}

/// The best first. Each tempo comes with its best beats, and with those between them.
std::vector<RankedTempo> rankedTempos(const Onsets& onsets, std::vector<double> tempos,
                                      const BeatCurve& curve) {
    const OnsetSpan beats = curve.peaks().size() >= 6 ? curve.peaks() : onsets;
    for (const double rough : roughTempos(beats, 2))
        tempos.push_back(exactTempo(onsets, rough));
    std::vector<RankedTempo> found;
    for (const double factor : {1.0, 2.0, 0.5}) {
        for (const double tempo : tempos) {
            const double bpm = tempo * factor;
            if (bpm < 45 || bpm > 360 ||
                std::ranges::count(found, bpm, [](const auto& known) { return known.tempo.bpm; }) > 0)
                continue;
            std::vector<RankedTempo> best;
            for (const OnsetSpan guide : {beats, OnsetSpan(onsets)}) {
                const SteadyGrid grid = heaviestGrid(guide, bpm);
                std::vector pair{ranked(grid, onsets, curve),
                                 ranked({bpm, grid.beat + grid.period() / 2}, onsets, curve)};
                std::ranges::sort(pair, std::greater(), &RankedTempo::merit);
                best = best.empty() || pair.front().merit > best.front().merit ? pair : best;
            }
            std::ranges::copy(best, std::back_inserter(found));
        }
    }
    std::ranges::stable_sort(found, std::greater(), &RankedTempo::merit);
    std::vector<RankedTempo> distinct;
    for (const RankedTempo& each : found) {
        const auto same = [&](const RankedTempo& other) {
            return std::abs(other.tempo.bpm / each.tempo.bpm - 1) < 0.01;
        };
        // Only the best tempo is offered on its off-beat too.
        if (std::ranges::none_of(distinct, same) || each.tempo.bpm == distinct.front().tempo.bpm)
            distinct.push_back(each);
    }
    return distinct;
}

/// With their confidences. The best one's off-beat, half and double stay, since only a listener can rule them
/// out.
std::vector<Tempo> candidatesAmong(const std::vector<RankedTempo>& found) {
    const RankedTempo& best = found.front();
    const auto oddsOf = [&](const RankedTempo& each) { return std::exp((each.merit - best.merit) / 3); };
    double total = 0;
    for (const RankedTempo& each : found)
        total += oddsOf(each);
    // All of them may be wrong, if even the best meets few of the beats.
    const double anyIsRight = probabilityOf(10 * (best.agreement - 0.45));
    std::vector<Tempo> candidates;
    std::size_t others = 0;
    for (const RankedTempo& each : found) {
        const double octaves = std::log2(each.tempo.bpm / best.tempo.bpm);
        const bool isKin = std::abs(std::remainder(octaves, 1)) < 0.015 && std::abs(octaves) < 1.5;
        if (isKin || (oddsOf(each) > 0.005 && ++others <= mostCandidates - 4)) {
            candidates.push_back(each.tempo);
            candidates.back().confidence = anyIsRight * oddsOf(each) / total;
        }
    }
    return candidates;
}

/// Over the whole song, or beyond doubt in some passage, such as an ending that slows down.
bool fitsClearlyBetter(const Timing& map, const Timing& steady, const BeatCurve& curve, OnsetSpan onsets) {
    const GridFit fit = fitOf(onsets, map);
    const double gain = curve.agreementWith(map) - curve.agreementWith(steady);
    // A map can bend to chance, so it must prove more.
    if (fit.significance < 2 * leastSignificance || gain < 0.025)
        return false;
    if (gain > 0.05 && fit.share > fitOf(onsets, steady).share + 0.08)
        return true;
    for (int from = 0; from < onsets.back().seconds; from += 3) {
        const OnsetSpan passage = onsetsBetween(onsets, from, from + 12);
        if (fitOf(passage, map).significance > fitOf(passage, steady).significance + 8.5)
            return true;
    }
    return false;
}

} // namespace

TimingData Tempo::timing() const {
    return startingOnMeasure({.offset = -firstBeat, .bpms = {{0, bpm}}},
                             static_cast<int>(std::lround((firstMeasure - firstBeat) * bpm / 60)));
}

TempoFinding findTempo(const SoundInputs& sound, const DraftModels& models) {
    const Onsets& onsets = sound.features().onsets;
    if (onsets.size() < 6)
        return {};
    auto tempos = std::async(std::launch::async, [&] {
        std::vector<double> found = roughTempos(onsets, 4);
        std::ranges::transform(found, found.begin(), [&](double rough) { return exactTempo(onsets, rough); });
        return found;
    });
    const BeatCurve curve(sound, models.beats);
    const std::vector<RankedTempo> found = rankedTempos(onsets, tempos.get(), curve);
    const Tempo& best = found.front().tempo;
    const Timing steady(best.timing());

    TempoFinding finding;
    if (auto map = followTempo(curve, onsets, {best.bpm, best.firstBeat});
        map && fitsClearlyBetter(Timing(map->timing), steady, curve, onsets))
        finding.map = std::move(map);
    else if (fitOf(onsets, steady).significance < leastSignificance)
        return {};
    finding.candidates = candidatesAmong(found);
    for (Tempo& tempo : finding.candidates)
        tempo.confidence *= finding.map ? 1 - finding.map->confidence / 2 : 1;
    return finding;
}

std::optional<TimingData> TempoFinding::bestTiming() const {
    if (map)
        return map->timing;
    return candidates.empty() ? std::nullopt : std::optional(candidates.front().timing());
}

QJsonObject TempoFinding::toJson() const {
    QJsonArray list;
    for (const Tempo& tempo : candidates)
        list.append(QJsonObject{{"bpm", tempo.bpm},
                                {"first_beat_s", tempo.firstBeat},
                                {"first_measure_s", thousandths(tempo.firstMeasure)},
                                {"confidence", thousandths(tempo.confidence)}});
    QJsonObject json = list.isEmpty() ? QJsonObject{{"bpm", QJsonValue()},
                                                    {"first_beat_s", QJsonValue()},
                                                    {"first_measure_s", QJsonValue()},
                                                    {"confidence", 0}}
                                      : list.first().toObject();
    json["candidates"] = list;
    if (map) {
        const Timing timing(map->timing);
        QJsonArray changes;
        for (const BeatValue& change : map->timing.bpms)
            changes.append(QJsonObject{{"beat", toBeats(change.tick)},
                                       {"time_s", thousandths(timing.secondsAt(change.tick))},
                                       {"bpm", change.value}});
        QJsonArray doubts;
        for (const Ticks doubt : map->doubts)
            doubts.append(thousandths(timing.secondsAt(doubt)));
        json["tempo_map"] = changes;
        json["tempo_map_confidence"] = twoPlaces(map->confidence);
        json["tempo_map_doubts_s"] = doubts;
    }
    return json;
}

Tempo tempoOfTaps(const std::vector<double>& seconds) {
    LineFit fit;
    for (std::size_t tap = 0; tap < seconds.size(); ++tap)
        fit.add(static_cast<double>(tap), seconds[tap]);
    return {60 / fit.slope(), fit.at(0)};
}

} // namespace tricade::taptap
