#pragma once

#include "editors/chart/analysis/beat_curve.h"
#include "editors/chart/analysis/pulse.h"

namespace tricade::taptap {

struct TrackedBeat {
    double seconds = 0;
    /// Up to 1: how far its time can be trusted.
    double certainty = 0;
};

/// The onset close to that time, or else the time itself with little certainty.
TrackedBeat beatHeardNear(double seconds, const BeatCurve& curve, OnsetSpan onsets);

/// The chain of beats that follows the curve best while changing its pace least. It prefers tempos near
/// `bpm`.
std::vector<TrackedBeat> trackBeats(const BeatCurve& curve, OnsetSpan onsets, double bpm);

} // namespace tricade::taptap
