#pragma once

#include "games/taptap/song/timing_data.h"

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

Notes shifted(Notes notes, Ticks by);

} // namespace tricade::taptap
