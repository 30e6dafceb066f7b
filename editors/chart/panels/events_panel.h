#pragma once

#include "editors/chart/timing_editor.h"

#include <QTreeWidget>

namespace tricade::taptap {

/// The chart's timing events. Choosing one takes the cursor there, and Delete removes those that are
/// selected.
class EventsPanel : public QTreeWidget {
    Q_OBJECT
public:
    EventsPanel(ChartCursor& cursor, TimingEditor& timingEditor);

    QSize sizeHint() const override { return {260, 300}; }

signals:
    void playRequested();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void showEvent(QShowEvent* /*event*/) override { refill(); }

private:
    void refill();
    void followCursor();
    void chooseOnly(int row);
    void removeSelected();

    ChartCursor& m_cursor;
    TimingEditor& m_timingEditor;
};

} // namespace tricade::taptap
