#pragma once

#include "editors/chart/analysis/repeats.h"

// Take written measures to the places where their music comes again.
namespace tricade::taptap {

struct Carry {
    TickSpan source;
    /// Whole measures.
    Ticks distance = 0;

    TickSpan destination() const { return {source.start + distance, source.end + distance}; }
    /// "22–23"
    QString destinationText() const;
};

/// The selected notes, to each place where the music of their measures comes again.
std::vector<Carry> carriesOf(const Notes& notes, TickSpan selection, const Repeats& repeats);

/// For each empty measure that sounds like a written one, in order.
std::vector<Carry> carriesIntoGaps(const Notes& notes, const Repeats& repeats);

} // namespace tricade::taptap
