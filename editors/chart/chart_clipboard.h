#pragma once

#include "editors/chart/chart_cursor.h"

namespace tricade::taptap {

/// Copies and pastes at the cursor. Notes travel as a simfile's rows, so they also paste to and from a text
/// editor.
class ChartClipboard {
    Q_DECLARE_TR_FUNCTIONS(tricade::taptap::ChartClipboard)
public:
    explicit ChartClipboard(ChartCursor& cursor) : m_cursor(cursor) {}

    /// Whether a selection of whole rows takes its timing events along.
    bool copiesTiming = true;

    /// The selection, or else the cursor's row.
    void copy() const;
    // These select what they have pasted, and throw FileError if it does not fit the chart.
    /// In place of all that lies in as many rows and lanes as were copied. True if that has changed the
    /// timing.
    bool paste() const { return put(true); }
    /// Among the notes that are there, and without the timing.
    void merge() const { put(false); }

private:
    bool put(bool replaces) const;

    ChartCursor& m_cursor;
};

} // namespace tricade::taptap
