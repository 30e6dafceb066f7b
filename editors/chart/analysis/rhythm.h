#pragma once

#include "editors/chart/analysis/dancer.h"
#include "editors/chart/analysis/repeats.h"

// Choose the rows of a draft, and which of them are jumps and holds.
namespace tricade::taptap {

/// A place that could take a row.
struct RowChance {
    Ticks tick = 0;
    double seconds = 0;
    /// The same place in the first measure that sounds like this one.
    Ticks motif = 0;
    /// That a charter would step here.
    double probability = 0;
    /// The log-odds that they would make it a hold, or a jump. Nothing where it may not be one.
    std::optional<double> holdOdds;
    std::optional<double> jumpOdds;
    /// Where a hold would end at the latest.
    Ticks holdLimit = 0;
    unsigned wantedLanes = 0;
};

using RowChances = std::vector<RowChance>;

/// One for each slot of the grid, for a chart of that pace. Measures that sound alike get the same chances.
RowChances chancesOn(const StepGrid& grid, const Repeats& repeats, const Network& network,
                     double rowsPerSecond);

/// About `count` of the likeliest, in order. None comes within `leastGapSeconds` of another or of a
/// neighbour.
RowChances likeliestOf(RowChances chances, double count, double leastGapSeconds,
                       const std::vector<StepRow>& neighbours);

/// Each is a share of the rows.
struct AccentStyle {
    double holds = 0;
    double jumps = 0;
};

/// The chosen rows among their neighbours, in order.
std::vector<PlannedRow> planRows(const RowChances& chosen, const std::vector<StepRow>& neighbours,
                                 const AccentStyle& style, const Habits& habits, const Timing& timing);

} // namespace tricade::taptap
