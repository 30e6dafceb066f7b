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

/// A place that is less likely than this is never taken.
inline constexpr double leastProbability = 0.02;

using RowChances = std::vector<RowChance>;

/// One for each slot of the grid, from the step model's odds. Measures that sound alike get the same chances.
RowChances chancesOn(const StepGrid& grid, const Repeats& repeats, const Sequence& odds);

struct RowQuota {
    /// A place and its repeats are taken together, so this is only come near to.
    double wanted = 0;
    std::optional<double> most;
    double leastGapSeconds = 0;
};

/// The likeliest, in order. They keep their gap from the neighbours too.
RowChances likeliestOf(RowChances chances, const RowQuota& quota, const std::vector<StepRow>& neighbours);

struct AccentStyle {
    /// Shares of the rows.
    double holds = 0;
    double jumps = 0;
    /// At most this share of the jumps. Both go to the strongest sounds, but a held jump pins both feet.
    double heldJumps = 1.0 / 6;
};

/// The chosen rows among their neighbours, in order.
std::vector<PlannedRow> planRows(const RowChances& chosen, const std::vector<StepRow>& neighbours,
                                 const AccentStyle& style, const Habits& habits, const Timing& timing);

} // namespace tricade::taptap
