#include "editors/chart/analysis/rhythm.h"

#include <algorithm>
#include <map>

namespace tricade::taptap {
namespace {

constexpr double onGridSeconds = 0.022;
constexpr Ticks sixteenth = ticksPerBeat / 4;

std::optional<Ticks> gridTickOf(const Onset& onset, const Timing& timing, Ticks grid) {
    const Ticks tick = toTicks(std::round(timing.beatAt(onset.seconds) / toBeats(grid)) * toBeats(grid));
    const bool fits = tick >= 0 && tick < lastTick && timing.isJudged(tick) &&
                      std::abs(timing.secondsAt(tick) - onset.seconds) <= onGridSeconds;
    return fits ? std::optional(tick) : std::nullopt;
}

/// On sixteenths, and on triplets or swung places where the song comes back to them often.
std::vector<Beat> beatsOnGrid(const AudioFeatures& features, const Timing& timing) {
    std::vector<Beat> beats;
    std::array<double, ticksPerBeat> uses{};
    for (const Onset& onset : features.onsets) {
        std::optional<Ticks> tick;
        for (const Ticks grid : {sixteenth, ticksPerBeat / 3, ticksPerBeat / 12})
            tick = tick ? tick : gridTickOf(onset, timing, grid);
        if (!tick || (!beats.empty() && beats.back().tick >= *tick) ||
            timing.secondsAt(*tick) > features.seconds - 0.05)
            continue;
        beats.push_back({*tick, timing.secondsAt(*tick), onset.weight(), onset.sustain, *tick});
        uses[*tick % ticksPerBeat] += onset.weight();
    }
    const double often = std::ranges::max(uses) / 6;
    std::erase_if(beats, [&](const Beat& beat) {
        return beat.tick % sixteenth != 0 && uses[beat.tick % ticksPerBeat] < often;
    });
    return beats;
}

struct MeasureSound {
    std::span<Beat> beats;
    /// Each band's mean, in decibels.
    std::array<double, Spectrogram::bandCount> colour{};
};

MeasureSound soundOf(std::span<Beat> beats, const Spectrogram& spectrogram) {
    MeasureSound sound{beats};
    const double scale = Spectrogram::stepsPerDecibel * static_cast<double>(beats.size());
    for (const Beat& beat : beats) {
        const auto frame = static_cast<std::size_t>(std::max(0.0, spectrogram.frameAt(beat.seconds) + 4));
        for (int band = 0; band < Spectrogram::bandCount; ++band)
            sound.colour[band] +=
                spectrogram.frames[std::min(frame, spectrogram.frames.size() - 1)][band] / scale;
    }
    return sound;
}

bool soundAlike(const MeasureSound& a, const MeasureSound& b) {
    double difference = 0;
    for (int band = 0; band < Spectrogram::bandCount; ++band)
        difference += std::abs(a.colour[band] - b.colour[band]) / Spectrogram::bandCount;
    if (difference > 3)
        return false;
    double shared = 0;
    double squares = 0;
    for (const Beat& first : a.beats) {
        squares += first.weight * first.weight;
        for (const Beat& second : b.beats)
            shared += (first.tick - second.tick) % ticksPerMeasure == 0 ? first.weight * second.weight : 0;
    }
    for (const Beat& second : b.beats)
        squares += second.weight * second.weight;
    return 2 * shared > 0.93 * squares;
}

} // namespace

std::vector<Beat> rhythmOf(const AudioFeatures& features, const Timing& timing) {
    std::vector<Beat> beats = beatsOnGrid(features, timing);
    std::vector<MeasureSound> motifs;
    for (auto first = beats.begin(); first != beats.end();) {
        const int measure = first->tick / ticksPerMeasure;
        const auto end = std::ranges::lower_bound(beats, (measure + 1) * ticksPerMeasure, {}, &Beat::tick);
        const MeasureSound sound = soundOf({first, end}, features.spectrogram);
        const auto motif =
            std::ranges::find_if(motifs, [&](const MeasureSound& other) { return soundAlike(sound, other); });
        if (motif == motifs.end()) {
            motifs.push_back(sound);
        } else {
            for (Beat& beat : sound.beats)
                beat.echoOf -= (measure - motif->beats.front().tick / ticksPerMeasure) * ticksPerMeasure;
        }
        first = end;
    }
    std::map<Ticks, std::pair<double, int>> sums;
    for (const Beat& beat : beats) {
        sums[beat.echoOf].first += beat.weight;
        ++sums[beat.echoOf].second;
    }
    for (Beat& beat : beats)
        beat.weight = sums[beat.echoOf].first / sums[beat.echoOf].second;
    return beats;
}

} // namespace tricade::taptap
