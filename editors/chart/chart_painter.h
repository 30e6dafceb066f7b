#pragma once

#include "editors/chart/listener.h"
#include "games/engine/draw/raster_cache.h"

namespace tricade::taptap {

/// Where beats and lanes lie on the canvas. The cursor's line stays put and the chart moves under it.
struct ChartGeometry {

    QSizeF size;
    double cursorBeat = 0;
    double pixelsPerBeat = 0;
    int laneCount = padLanes;
    double lanePixels = laneCount > padLanes ? 46 : 60;

    double left() const { return std::floor(size.width() / 2) - lanePixels * laneCount / 2; }
    double right() const { return left() + lanePixels * laneCount; }
    double cursorY() const { return std::floor(size.height() * 0.22); }
    double yOfBeat(double beat) const { return cursorY() + (beat - cursorBeat) * pixelsPerBeat; }
    double yOf(Ticks tick) const { return yOfBeat(toBeats(tick)); }
    double beatAt(double y) const { return cursorBeat + (y - cursorY()) / pixelsPerBeat; }
    QPointF centreOf(int lane, Ticks tick) const { return {left() + (lane + 0.5) * lanePixels, yOf(tick)}; }
    std::optional<int> laneAt(double x) const;
    /// With room for notes that reach into view from outside.
    TickSpan ticksInView() const;
};

/// What is shown besides the notes.
struct ChartLayers {
    enum class Sound { None, Waveform, Spectrogram };

    Sound sound = Sound::Waveform;
    bool onsets = true;
    bool feet = false;
    /// The index of a second chart, drawn small at the left.
    std::optional<int> beside;
};

/// Paints a chart in the game's own art, on its grid, between its measure numbers and its timing.
class ChartPainter {
public:
    ChartPainter(const ChartCursor& cursor, const Listener& listener, const PlayerSettings& settings)
        : m_cursor(cursor), m_listener(listener), m_list(settings) {}

    /// `ghosts` are notes about to be placed.
    void paint(QPainter& painter, const ChartGeometry& geometry, const ChartLayers& layers,
               const Notes& ghosts);

private:
    QColor colorOfDivision(int division) const;
    void paintSound(QPainter& painter, const ChartGeometry& geometry, const ChartLayers& layers) const;
    void paintFeet(QPainter& painter, const ChartGeometry& geometry) const;
    void paintBeside(QPainter& painter, const ChartGeometry& geometry, const Chart& chart);
    void paintGrid(QPainter& painter, const ChartGeometry& geometry) const;
    void paintTiming(QPainter& painter, const ChartGeometry& geometry) const;
    void paintCursor(QPainter& painter, const ChartGeometry& geometry) const;
    void paintNotes(QPainter& painter, const ChartGeometry& geometry, const Notes& ghosts);

    const ChartCursor& m_cursor;
    const Listener& m_listener;
    DrawList m_list;
    RasterCache m_rasters;
};

/// "16th"
QString snapName(int snap);

} // namespace tricade::taptap
