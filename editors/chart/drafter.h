#pragma once

#include <QCoreApplication>

#include <cstdint>

class QWidget;

namespace tricade::taptap {

class ChartCursor;
class Listener;
class TimingPanel;

/// Writes first drafts of charts from the song's music. Each waits for the music to be analysed, and may
/// throw FileError.
class Drafter {
    Q_DECLARE_TR_FUNCTIONS(tricade::taptap::Drafter)
public:
    Drafter(ChartCursor& cursor, Listener& listener, TimingPanel& timingPanel, QWidget* dialogParent)
        : m_cursor(cursor), m_listener(listener), m_timingPanel(timingPanel), m_dialogParent(dialogParent) {}

    /// Finds the tempo and replaces every chart. False if the user cancelled.
    bool draftWholeSong();
    void draftMissingCharts();
    /// The whole chart if nothing is selected.
    void draftSelection();

private:
    ChartCursor& m_cursor;
    Listener& m_listener;
    TimingPanel& m_timingPanel;
    QWidget* m_dialogParent;
    std::uint64_t m_seed = 1;
};

} // namespace tricade::taptap
