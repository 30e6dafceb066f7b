#pragma once

#include "games/taptap/content/timing_data.h"

#include <functional>

namespace tricade::taptap {

/// A change to a chart's notes that keeps only what it touches, so that undo stays small on any chart.
struct NoteEdit {
    Notes removed;
    Notes added;

    bool changesNothing() const { return removed == added; }
    NoteEdit reversed() const { return {added, removed}; }
    void applyTo(Notes& notes) const;
};

/// Adds `added`, in place of every note that one of them would overlap.
NoteEdit placing(const Notes& notes, Notes added);

/// The note that covers that place, if any.
std::optional<Note> noteAt(const Notes& notes, int lane, Ticks tick);

/// The notes that start in the span.
Notes notesIn(const Notes& notes, TickSpan span);

/// The notes that start outside the span.
Notes notesOutside(Notes notes, TickSpan span);

/// Sends the notes of each lane to the lane listed for it.
Notes withLanes(Notes notes, const std::vector<int>& lanes);

/// With that much room made at a tick, or taken out if it is negative. A hold across the place changes its
/// length.
Notes withTicksInserted(Notes notes, Ticks at, Ticks length);

Notes shifted(Notes notes, Ticks by);

/// Moves every head and end by `move`, which must keep their order. A hold left with no length becomes a tap.
/// A note that lands on an earlier one, or outside the chart, is left out.
Notes withTicks(Notes notes, const std::function<Ticks(Ticks)>& move);

} // namespace tricade::taptap
