#pragma once

#include "games/taptap/content/timing_data.h"
#include "games/taptap/listening/onsets.h"

#include <QJsonObject>

namespace tricade::taptap {

struct Tempo {
    double bpm = 0;
    /// In seconds: the earliest beat of the grid, whether or not anything sounds there.
    double firstBeat = 0;
    /// From 0 to 1: the share of the onsets on its grid, beyond what chance would put there.
    double confidence = 0;

    TimingData timing() const { return {.offset = -firstBeat, .bpms = {{0, bpm}}}; }
};

struct TempoMap {
    TimingData timing;
    double confidence = 0;
};

struct TempoFinding {
    /// The likeliest first. Empty for silence and for sound with no beat.
    std::vector<Tempo> candidates;
    /// Only where it fits clearly better than any one tempo.
    std::optional<TempoMap> map;

    std::optional<TimingData> bestTiming() const;
    /// What `tricade analyze` prints.
    QJsonObject toJson() const;
};

TempoFinding findTempo(const Onsets& onsets);

/// The steady tempo nearest to taps at these times, by least squares. It takes at least two.
Tempo tempoOfTaps(const std::vector<double>& seconds);

} // namespace tricade::taptap
