#pragma once

#include "editors/chart/chart_geometry.h"
#include "editors/chart/listener.h"

#include <QWidget>

namespace tricade::taptap {

/// The whole chart: its steps a second over the music's loudness, and its timing events. A click goes there.
class Minimap : public QWidget {
    Q_OBJECT
public:
    static constexpr int pixelsWide = 48;

    Minimap(ChartCursor& cursor, const Listener& listener, std::function<ChartGeometry()> view);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    double pixelsPerTick() const { return 1.0 * height() / std::max(ticksPerMeasure, m_cursor.endTick()); }

    ChartCursor& m_cursor;
    const Listener& m_listener;
    std::function<ChartGeometry()> m_view;
};

} // namespace tricade::taptap
