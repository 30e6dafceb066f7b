#pragma once

#include "editors/chart/analysis/models.h"
#include "games/taptap/content/timing.h"

#include <array>

namespace tricade::taptap {

using MeterInputs = std::array<double, 5>;

/// 1, then the logarithm of the rows a second over the whole chart and in its busiest 4 and 30 seconds, then
/// the share of the rows that are jumps. Nothing for a chart with no steps.
std::optional<MeterInputs> meterInputsOf(const Notes& notes, const Timing& timing);

/// The rating that the charters whom the habits were counted from would give.
int estimateMeter(const Notes& notes, const Timing& timing,
                  const Habits& habits = DraftModels::builtIn().habits);

} // namespace tricade::taptap
