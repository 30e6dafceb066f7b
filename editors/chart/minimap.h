#pragma once

#include "editors/chart/listener.h"

#include <QWidget>

namespace tricade::taptap {

/// The whole chart from top to bottom: its steps a second over the music's loudness. A click goes there.
class Minimap : public QWidget {
    Q_OBJECT
public:
    Minimap(ChartCursor& cursor, const Listener& listener, std::function<TickSpan()> ticksInView);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    double pixelsPerTick() const { return 1.0 * height() / std::max(ticksPerMeasure, m_cursor.endTick()); }

    ChartCursor& m_cursor;
    const Listener& m_listener;
    std::function<TickSpan()> m_ticksInView;
};

} // namespace tricade::taptap
