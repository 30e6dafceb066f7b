#pragma once

#include "editors/chart/analysis/repeats.h"

// Take written measures to the places where their music comes again.
namespace tricade::taptap {

/// In measures.
struct Carry {
    int from = 0;
    int to = 0;
    int count = 1;

    TickSpan destination() const { return {to * ticksPerMeasure, (to + count) * ticksPerMeasure}; }
    /// "22–23"
    QString destinationText() const {
        return count > 1 ? QString("%1–%2").arg(to).arg(to + count - 1) : QString::number(to);
    }
};

/// For each empty measure that sounds like a written one, in order.
std::vector<Carry> carriesIntoGaps(const Notes& notes, const Repeats& repeats);

} // namespace tricade::taptap
