#pragma once

#include "editors/chart/analysis/models.h"
#include "editors/chart/analysis/sound_inputs.h"
#include "editors/chart/analysis/tempo_map.h"

#include <QJsonObject>

namespace tricade::taptap {

struct Tempo {
    double bpm = 0;
    /// In seconds: the earliest beat of the grid, whether or not anything sounds there.
    double firstBeat = 0;
    /// The earliest that starts a measure.
    double firstMeasure = firstBeat;
    /// From 0 to 1: how likely it is that both the tempo and the beat are right.
    double confidence = 0;

    TimingData timing() const;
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

TempoFinding findTempo(const SoundInputs& sound, const DraftModels& models = DraftModels::builtIn());

/// The steady tempo nearest to taps at these times, by least squares. It takes at least two.
Tempo tempoOfTaps(const std::vector<double>& seconds);

} // namespace tricade::taptap
