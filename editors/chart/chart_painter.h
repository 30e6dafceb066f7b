#pragma once

#include "editors/chart/chart_geometry.h"
#include "editors/chart/listener.h"
#include "games/engine/draw/raster_cache.h"

namespace tricade::taptap {

/// What is shown besides the notes.
struct ChartLayers {
    enum class Sound { None, Waveform, Spectrogram };

    Sound sound = Sound::Waveform;
    Spacing spacing = Spacing::Beats;
    bool downscroll = false;
    /// The notes are faint and the waveform bright, for checking the beats against it.
    bool soundInFront = false;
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
    void paintTrialBeats(QPainter& painter, const ChartGeometry& geometry) const;
    void paintCursor(QPainter& painter, const ChartGeometry& geometry) const;
    void paintNotes(QPainter& painter, const ChartGeometry& geometry, const Notes& ghosts);

    const ChartCursor& m_cursor;
    const Listener& m_listener;
    DrawList m_list;
    RasterCache m_rasters;
};

/// The chip, moved to the right until it covers none of the others. If it would then pass the edge it goes
/// one line down, if that is free.
std::optional<QRectF> freeChipPlace(QRectF chip, const std::vector<QRectF>& taken, double rightEdge);

/// "16th"
QString snapName(int snap);

} // namespace tricade::taptap
