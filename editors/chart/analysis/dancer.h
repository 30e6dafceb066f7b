#pragma once

#include "editors/chart/analysis/habits.h"

namespace tricade::taptap {

/// A row of a single on its way to getting arrows.
struct PlannedRow {
    /// With lanes, it is a neighbour that stays as it is.
    StepRow row;
    bool isJump = false;
    /// Rows that sound alike share it, and get the same arrows as far as the feet allow.
    Ticks motif = 0;
    /// A bit for each lane that the author gave it. As many rows keep theirs as the feet allow.
    unsigned wantedLanes = 0;
};

/// Each is a share of the rows.
struct ArrowStyle {
    double repeats = 0;
    double crossovers = 0;
};

/// The same rows, all with lanes. Arrows are drawn by people's habits from those that the feet can take, and
/// that leave a way into the neighbours without a double step.
std::vector<StepRow> chooseArrows(const std::vector<PlannedRow>& rows, const ArrowStyle& style,
                                  const Habits& habits, std::uint64_t seed);

} // namespace tricade::taptap
