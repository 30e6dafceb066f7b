#pragma once

#include "editors/chart/chart_painter.h"
#include "editors/chart/timing_editor.h"
#include "editors/chart/transport.h"

#include <QWidget>

namespace tricade::taptap {

/// The note field of the chart editor: it turns the mouse and the lane keys into edits at the cursor.
class ChartCanvas : public QWidget {
    Q_OBJECT
public:
    ChartCanvas(ChartCursor& cursor, TimingEditor& timingEditor, Transport& transport,
                const Listener& listener, const PlayerSettings& settings);

    ChartGeometry chartGeometry() const;
    void zoomBy(double factor);
    const ChartLayers& layers() const { return m_layers; }
    void changeLayers(const std::function<void(ChartLayers&)>& change);

    /// The commands whose shortcuts place notes, from left to right.
    QList<const QAction*> laneActions;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    struct Drag {
        enum class Kind { Stroke, Select, Move, Pan, ShiftGrid, BendTempo };
        Kind kind = Kind::Stroke;
        Qt::MouseButton button = Qt::NoButton;
        QPointF start;
        int lane = 0;
        Ticks tick = 0;
        /// Until the pointer has gone some way, it is a click.
        bool moved = false;

        bool movesBeats() const { return kind == Kind::ShiftGrid || kind == Kind::BendTempo; }
    };

    Drag leftDragFrom(const QMouseEvent& event) const;
    /// The lanes that a box between the two reaches into; all of them if it is beside the field.
    LaneRange lanesBetween(double fromX, double toX) const;
    /// How far a Move has come, in ticks and lanes.
    std::pair<Ticks, int> movedBy(const Drag& drag, QPointF position) const;
    /// The time in the music under the pointer, or of an onset close to it.
    double soundAt(QPointF position) const;
    void finishRecording(int lane);
    std::optional<int> laneOfKey(const QKeyEvent& event) const;
    void finishKeyStroke(int lane);
    Ticks gridTickAt(QPointF position) const;
    /// The tick of a note that lies off the grid under the pointer, or else the grid's.
    Ticks tickAt(int lane, QPointF position) const;
    Notes ghosts() const;

    ChartCursor& m_cursor;
    TimingEditor& m_timingEditor;
    Transport& m_transport;
    const Listener& m_listener;
    ChartPainter m_painter;
    ChartLayers m_layers;
    double m_pixelsPerBeat = 100;
    int m_wheelRest = 0;
    std::optional<QPointF> m_pointer;
    std::optional<Drag> m_drag;
    /// Where each lane's key went down. Moving before it comes up draws a hold.
    std::array<std::optional<Ticks>, mostLanes> m_keyStrokes;
    /// The same while the song plays, when the note is placed at once.
    std::array<std::optional<Ticks>, mostLanes> m_recorded;
};

} // namespace tricade::taptap
