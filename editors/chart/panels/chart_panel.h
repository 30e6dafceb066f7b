#pragma once

#include "editors/chart/chart_cursor.h"
#include "games/engine/menu/inspector.h"

#include <QTimer>

namespace tricade {
class UserSettings;
} // namespace tricade

namespace tricade::taptap {

/// The details of the cursor's chart and its counts of notes, and the charts that are only kept.
class ChartPanel : public Inspector {
    Q_OBJECT
public:
    ChartPanel(ChartCursor& cursor, UserSettings& settings);

    /// The counts are not kept up while it is out of sight.
    void setInSight(bool isInSight) {
        m_isInSight = isInSight;
        m_countTimer.start();
    }

private:
    void rebuild();
    void addDetails();
    void addCounts();
    template <class Value>
    Binding<Value> field(const QString& label, Value Chart::*member);

    ChartCursor& m_cursor;
    SongDocument& m_document;
    UserSettings& m_settings;
    /// Counting waits for a pause in the edits, which on a long chart it would slow down.
    QTimer m_countTimer;
    bool m_isInSight = false;
};

} // namespace tricade::taptap
