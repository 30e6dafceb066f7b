#pragma once

#include "editors/chart/analysis/beat_tracker.h"
#include "editors/chart/analysis/steady_grid.h"

namespace tricade::taptap {

struct ChainedBeat {
    double seconds = 0;
    /// It lies on another grid than the beat before it.
    bool startsGrid = false;
};

/// The beats of as few steady grids, one after another, as meet the music. A tracker follows every
/// syncopation and wanders in every break; here a grid that it found somewhere, or `usual`, runs on through
/// those unless another does clearly better.
std::vector<ChainedBeat> chainGrids(const std::vector<TrackedBeat>& tracked, const SteadyGrid& usual,
                                    const BeatCurve& curve, OnsetSpan onsets);

} // namespace tricade::taptap
