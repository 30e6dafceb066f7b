#pragma once

#include "editors/chart/chart_cursor.h"
#include "games/engine/draw/raster_cache.h"

namespace tricade::taptap {

/// Where beats and lanes lie on the canvas. The cursor's line stays put and the chart moves under it.
struct ChartGeometry {
    static constexpr double lanePixels = 60;

    QSizeF size;
    double cursorBeat = 0;
    double pixelsPerBeat = 0;

    double left() const { return std::floor(size.width() / 2) - lanePixels * laneCount / 2; }
    double right() const { return left() + lanePixels * laneCount; }
    double cursorY() const { return std::floor(size.height() * 0.22); }
    double yOf(Ticks tick) const { return cursorY() + (toBeats(tick) - cursorBeat) * pixelsPerBeat; }
    double beatAt(double y) const { return cursorBeat + (y - cursorY()) / pixelsPerBeat; }
    QPointF centreOf(int lane, Ticks tick) const { return {left() + (lane + 0.5) * lanePixels, yOf(tick)}; }
    std::optional<int> laneAt(double x) const;
    /// With room for notes that reach into view from outside.
    TickSpan ticksInView() const;
};

/// Paints a chart in the game's own art, on its grid, between its measure numbers and its timing.
class ChartPainter {
public:
    explicit ChartPainter(const ChartCursor& cursor) : m_cursor(cursor) {}

    /// `ghosts` are notes about to be placed.
    void paint(QPainter& painter, const ChartGeometry& geometry, const Notes& ghosts);

private:
    void paintGrid(QPainter& painter, const ChartGeometry& geometry) const;
    void paintTiming(QPainter& painter, const ChartGeometry& geometry) const;
    void paintCursor(QPainter& painter, const ChartGeometry& geometry) const;
    void paintNotes(QPainter& painter, const ChartGeometry& geometry, const Notes& ghosts);

    const ChartCursor& m_cursor;
    DrawList m_list;
    RasterCache m_rasters;
};

/// "16th"
QString snapName(int snap);

} // namespace tricade::taptap
