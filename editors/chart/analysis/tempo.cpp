#include "editors/chart/analysis/tempo.h"

#include "editors/chart/analysis/pulse.h"
#include "editors/chart/analysis/tempo_map.h"

#include <QJsonArray>

#include <algorithm>

namespace tricade::taptap {
namespace {

constexpr double slowestBpm = 60;
constexpr double fastestBpm = 260;
constexpr int phaseBins = 96;
/// The search tries thousands of grids, so that one of them fits random onsets at four or five.
constexpr double leastSignificance = 6.5;

using Phases = std::array<double, phaseBins>;

/// Of two tempos that fit alike, people dance to the one nearer this.
double plausibility(double bpm) {
    return std::exp(-0.5 * std::pow(std::log2(bpm / 140) / 1.1, 2));
}

/// The peaks of the intervals' support, the best first.
std::vector<double> roughTempos(const Intervals& intervals) {
    constexpr double step = 1.001;
    std::vector<std::pair<double, double>> peaks;
    for (int i = 0; slowestBpm * std::pow(step, i) < fastestBpm; ++i) {
        const double bpm = slowestBpm * std::pow(step, i);
        peaks.emplace_back(intervals.support(bpm) * plausibility(bpm), bpm);
    }
    std::ranges::sort(peaks, std::greater());
    std::vector<double> tempos;
    for (const auto& peak : peaks) {
        if (tempos.size() < 4 &&
            std::ranges::none_of(tempos, [&](double bpm) { return std::abs(peak.second / bpm - 1) < 0.03; }))
            tempos.push_back(peak.second);
    }
    return tempos;
}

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
Tempo polished(OnsetSpan onsets, Tempo tempo, bool keepBpm) {
    for (int pass = 0; pass < 3; ++pass) {
        LineFit fit;
        const double period = 60 / tempo.bpm;
        for (const Onset& onset : onsets) {
            const double beat = std::round((onset.seconds - tempo.firstBeat) / period * 2) / 2;
            if (const double error = onset.seconds - tempo.firstBeat - beat * period; std::abs(error) < 0.02)
                fit.add(beat, error, onset.weight());
        }
        const double slope = keepBpm ? 0 : fit.slope();
        tempo.firstBeat += fit.intercept(slope);
        tempo.bpm = 60 / (period + slope);
    }
    return tempo;
}

Tempo phased(OnsetSpan onsets, double bpm) {
    const Phases phases = folded(onsets, bpm);
    return {bpm,
            static_cast<double>(std::ranges::max_element(phases) - phases.begin()) / phaseBins * 60 / bpm};
}

/// The onsets at that part of every beat, added up.
Onset sumAt(OnsetSpan onsets, const Tempo& tempo, double part) {
    const double period = 60 / tempo.bpm;
    Onset sum;
    for (const Onset& onset : onsets) {
        if (std::abs(std::remainder(onset.seconds - tempo.firstBeat - part * period, period)) < 0.025) {
            sum.strength += onset.strength;
            sum.punch += onset.punch;
            sum.bass += onset.bass;
        }
    }
    return sum;
}

Tempo placed(OnsetSpan onsets, double bpm) {
    Tempo tempo = polished(onsets, phased(onsets, bpm), true);
    tempo.bpm = bpm;
    // Where the off-beats are about as heavy as the beats, the bass tells which is which.
    const Onset on = sumAt(onsets, tempo, 0);
    const Onset off = sumAt(onsets, tempo, 0.5);
    if (off.weight() > 0.7 * on.weight() && off.bass > 1.1 * on.bass)
        tempo.firstBeat += 30 / bpm;
    // A beat a hair before the start of the file is on it.
    constexpr double hair = 0.008;
    tempo.firstBeat = std::max(0.0, std::fmod(tempo.firstBeat + hair + 60 / bpm, 60 / bpm) - hair);
    tempo.firstBeat = std::round(tempo.firstBeat * 1000) / 1000;
    tempo.confidence = fitOf(onsets, Timing(tempo.timing())).share;
    return tempo;
}

double exactTempo(OnsetSpan onsets, double rough) {
    const double bpm = polished(onsets, phased(onsets, sharpened(onsets, rough)), false).bpm;
    // A whole or half number is taken only if the grid then moves by under 4 ms at either end.
    const double round = std::round(bpm * 2) / 2;
    const double drift = std::abs(round / bpm - 1) * (onsets.back().seconds - onsets.front().seconds) / 2;
    return drift < 0.004 ? round : std::round(bpm * 10'000) / 10'000;
}

double twoPlaces(double value) {
    return std::round(value * 100) / 100;
}

} // namespace

TempoFinding findTempo(const Onsets& onsets) {
    if (onsets.size() < 6)
        return {};
    const Intervals intervals(onsets);
    const auto merit = [&](const Tempo& tempo) {
        // Even notes are also the triplets of a slower tempo, which is the rarer reading.
        const double rarity = fitOf(onsets, Timing(tempo.timing())).inThirds ? 0.9 : 1;
        return intervals.support(tempo.bpm) * plausibility(tempo.bpm) * std::sqrt(0.5 + tempo.confidence) *
               rarity;
    };
    std::vector<Tempo> found;
    for (const double rough : roughTempos(intervals))
        found.push_back(placed(onsets, exactTempo(onsets, rough)));
    std::ranges::stable_sort(found, std::greater(), merit);
    // A tempo with every other beat empty is twice too fast.
    if (const Tempo half = placed(onsets, found.front().bpm / 2);
        half.bpm >= slowestBpm && sumAt(onsets, half, 0.5).weight() < 0.1 * sumAt(onsets, half, 0).weight())
        found.insert(found.begin(), half);
    const Tempo best = found.front();

    TempoFinding finding;
    if (const auto map = followTempo(onsets, best.bpm)) {
        const GridFit fit = fitOf(onsets, Timing(*map));
        // A map can bend to chance, so it must prove more.
        if (fit.share > std::max(0.4, best.confidence + 0.15) && fit.significance > 2 * leastSignificance)
            finding.map = {*map, fit.share};
    }
    if (!finding.map && fitOf(onsets, Timing(best.timing())).significance < leastSignificance)
        return {};
    // Half and double fit the same onsets, so only a listener can rule them out.
    for (const double bpm : {best.bpm / 2, best.bpm * 2}) {
        if (bpm >= 45 && bpm <= 360)
            found.insert(found.begin() + 1, placed(onsets, bpm));
    }
    for (const Tempo& tempo : found) {
        if (tempo.confidence >= best.confidence / 3 &&
            std::ranges::none_of(finding.candidates, [&](const Tempo& other) {
                return std::abs(other.bpm / tempo.bpm - 1) < 0.01;
            }))
            finding.candidates.push_back(tempo);
    }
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
                                {"confidence", twoPlaces(tempo.confidence)}});
    QJsonObject json =
        list.isEmpty() ? QJsonObject{{"bpm", QJsonValue()}, {"first_beat_s", QJsonValue()}, {"confidence", 0}}
                       : list.first().toObject();
    json["candidates"] = list;
    if (map) {
        const Timing timing(map->timing);
        QJsonArray changes;
        for (const BeatValue& change : map->timing.bpms)
            changes.append(QJsonObject{{"beat", toBeats(change.tick)},
                                       {"time_s", std::round(timing.secondsAt(change.tick) * 1000) / 1000},
                                       {"bpm", change.value}});
        json["tempo_map"] = changes;
        json["tempo_map_confidence"] = twoPlaces(map->confidence);
    }
    return json;
}

Tempo tempoOfTaps(const std::vector<double>& seconds) {
    LineFit fit;
    for (std::size_t tap = 0; tap < seconds.size(); ++tap)
        fit.add(static_cast<double>(tap), seconds[tap]);
    return {60 / fit.slope(), fit.intercept(fit.slope())};
}

} // namespace tricade::taptap
