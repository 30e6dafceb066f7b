#pragma once

#include "games/taptap/rules/timed_chart.h"

namespace tricade::taptap {

/// A measure with at least this many rows of arrows is stream.
inline constexpr int streamRows = 16;

struct ChartStats {
    /// Rows of arrows, of which jumps have two or more, and hands need three or more keys down.
    int steps = 0;
    int jumps = 0;
    int hands = 0;
    int holds = 0;
    int rolls = 0;
    int mines = 0;
    int streamMeasures = 0;
    /// From the first measure with an arrow to the last.
    int measures = 0;
    /// The runs of stream as players write them: "20 (2) 30-10", or "20-30-10|16/4" if that would be long.
    /// Empty if there are none, or too many.
    QString breakdown;

    bool operator==(const ChartStats&) const = default;
};

ChartStats statsOf(const TimedChart& chart);
/// In order.
std::vector<int> streamMeasuresOf(const TimedChart& chart);

} // namespace tricade::taptap
