#pragma once

#include "editors/chart/analysis/beat_curve.h"
#include "editors/chart/analysis/steady_grid.h"

namespace tricade::taptap {

/// The label with which a tempo map marks a place at which it may have slipped. It is in the song's file, so
/// it is not translated.
inline constexpr auto doubtLabel = "Check the beat";

struct TempoMap {
    /// With a `doubtLabel` on each of the doubts.
    TimingData timing;
    /// From 0 to 1.
    double confidence = 0;
    /// The changes of tempo that may be wrong.
    std::vector<Ticks> doubts;
};

/// The same beats, numbered so that `downbeat` starts a measure and beat 0 comes before any step could.
TimingData startingOnMeasure(TimingData timing, int downbeat);

/// Tracks the beat, preferring the `usual` grid and tempos near it. Nothing if one tempo does throughout, or
/// if the tempos are too short to be music.
std::optional<TempoMap> followTempo(const BeatCurve& curve, OnsetSpan onsets, const SteadyGrid& usual);

} // namespace tricade::taptap
