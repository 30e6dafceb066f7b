#include "editors/chart/chart_canvas.h"

#include <QApplication>
#include <QHBoxLayout>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>

namespace tricade::taptap {
namespace {

constexpr double fewestPixelsPerBeat = 12;
constexpr double mostPixelsPerBeat = 1500;
constexpr int wheelNotch = QWheelEvent::DefaultDeltasPerStep;

std::optional<int> laneOfKey(const QKeyEvent& event) {
    const bool plain = !(event.modifiers() & (Qt::ControlModifier | Qt::AltModifier));
    return plain && event.key() >= Qt::Key_1 && event.key() <= Qt::Key_4
               ? std::optional(event.key() - Qt::Key_1)
               : std::nullopt;
}

} // namespace

ChartCanvas::ChartCanvas(ChartCursor& cursor, Transport& transport)
    : m_cursor(cursor), m_transport(transport), m_painter(cursor), m_scrollBar(new QScrollBar) {
    setObjectName("chartCanvas");
    setAccessibleName(tr("Note field"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addStretch();
    layout->addWidget(m_scrollBar);
    m_scrollBar->setPageStep(ticksPerMeasure);
    m_scrollBar->setSingleStep(ticksPerBeat);
    connect(m_scrollBar, &QScrollBar::valueChanged, this,
            [this](int tick) { m_cursor.moveTo(m_cursor.snapped(toBeats(tick))); });
    connect(&cursor, &ChartCursor::changed, this, &ChartCanvas::followCursor);
    followCursor();
}

void ChartCanvas::followCursor() {
    const QSignalBlocker quiet(m_scrollBar);
    m_scrollBar->setMaximum(std::max(m_cursor.endTick(), m_cursor.tick()));
    m_scrollBar->setValue(m_cursor.tick());
    update();
}

ChartGeometry ChartCanvas::chartGeometry() const {
    return {size(), m_transport.beat(), m_pixelsPerBeat};
}

void ChartCanvas::zoomBy(double factor) {
    m_pixelsPerBeat = std::clamp(m_pixelsPerBeat * factor, fewestPixelsPerBeat, mostPixelsPerBeat);
    update();
}

bool ChartCanvas::event(QEvent* event) {
    switch (event->type()) {
    case QEvent::ShortcutOverride:
        // The menu has these keys too, but would not tell when they come up.
        if (laneOfKey(*static_cast<QKeyEvent*>(event))) {
            event->accept();
            return true;
        }
        break;
    case QEvent::FocusOut:
        for (int lane = 0; lane < laneCount; ++lane)
            finishKeyStroke(lane);
        break;
    case QEvent::Leave:
        m_pointer.reset();
        update();
        break;
    case QEvent::Hide: m_transport.stop(); break;
    default: break;
    }
    return QWidget::event(event);
}

Notes ChartCanvas::ghosts() const {
    Notes notes;
    for (int lane = 0; lane < laneCount; ++lane) {
        if (m_keyStrokes[lane])
            notes.push_back(m_cursor.noteFor(lane, *m_keyStrokes[lane], m_cursor.tick()));
    }
    const auto lane = m_pointer ? chartGeometry().laneAt(m_pointer->x()) : std::nullopt;
    if (m_pointer && m_drag && m_drag->kind == Drag::Kind::Stroke)
        notes.push_back(m_cursor.noteFor(m_drag->lane, m_drag->tick,
                                         m_drag->moved ? gridTickAt(*m_pointer) : m_drag->tick));
    else if (lane && !m_drag && !m_transport.isPlaying() &&
             !noteAt(m_cursor.notes(), *lane, tickAt(*lane, *m_pointer)))
        notes.push_back(m_cursor.noteFor(*lane, gridTickAt(*m_pointer), gridTickAt(*m_pointer)));
    return notes;
}

void ChartCanvas::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    m_painter.paint(painter, chartGeometry(), m_cursor.chart() ? ghosts() : Notes());
}

void ChartCanvas::keyPressEvent(QKeyEvent* event) {
    const auto lane = laneOfKey(*event);
    if (!lane)
        return QWidget::keyPressEvent(event);
    if (event->isAutoRepeat())
        return;
    if (m_transport.isPlaying()) {
        const Ticks tick = m_cursor.snapped(m_transport.beat());
        m_cursor.place(m_cursor.noteFor(*lane, tick, tick));
    } else {
        m_keyStrokes[*lane] = m_cursor.tick();
        update();
    }
}

void ChartCanvas::keyReleaseEvent(QKeyEvent* event) {
    if (event->key() >= Qt::Key_1 && event->key() <= Qt::Key_4 && !event->isAutoRepeat())
        finishKeyStroke(event->key() - Qt::Key_1);
}

void ChartCanvas::finishKeyStroke(int lane) {
    if (const auto from = std::exchange(m_keyStrokes[lane], std::nullopt))
        m_cursor.stroke(lane, *from, m_cursor.tick());
}

Ticks ChartCanvas::gridTickAt(QPointF position) const {
    return m_cursor.snapped(chartGeometry().beatAt(position.y()));
}

Ticks ChartCanvas::tickAt(int lane, QPointF position) const {
    const ChartGeometry geometry = chartGeometry();
    const auto distanceTo = [&](Ticks tick) { return std::abs(geometry.yOf(tick) - position.y()); };
    Ticks nearest = gridTickAt(position);
    for (const Note& note : notesIn(m_cursor.notes(), geometry.ticksInView())) {
        if (note.lane == lane && distanceTo(note.tick) < distanceTo(nearest))
            nearest = note.tick;
    }
    return nearest;
}

void ChartCanvas::mousePressEvent(QMouseEvent* event) {
    const QPointF position = event->position();
    const auto lane = chartGeometry().laneAt(position.x());
    m_pointer = position;
    if (m_drag)
        return;
    if (event->button() == Qt::RightButton && lane)
        m_cursor.remove(*lane, tickAt(*lane, position));
    else if (event->button() == Qt::MiddleButton)
        m_drag = {Drag::Kind::Pan, event->button(), position, 0, m_cursor.tick()};
    else if (event->button() == Qt::LeftButton && lane && !event->modifiers().testFlag(Qt::ShiftModifier))
        m_drag = {Drag::Kind::Stroke, event->button(), position, *lane, tickAt(*lane, position)};
    else if (event->button() == Qt::LeftButton)
        m_drag = {Drag::Kind::Select, event->button(), position, 0, gridTickAt(position)};
    update();
}

void ChartCanvas::mouseMoveEvent(QMouseEvent* event) {
    m_pointer = event->position();
    update();
    if (!m_drag)
        return;
    const double distance = m_pointer->y() - m_drag->start.y();
    m_drag->moved = m_drag->moved || std::abs(distance) >= QApplication::startDragDistance();
    if (m_drag->kind == Drag::Kind::Pan)
        m_cursor.moveTo(m_cursor.snapped(toBeats(m_drag->tick) - distance / m_pixelsPerBeat));
    else if (m_drag->kind == Drag::Kind::Select && m_drag->moved)
        m_cursor.select(m_drag->tick, gridTickAt(*m_pointer));
}

void ChartCanvas::mouseReleaseEvent(QMouseEvent* event) {
    if (!m_drag || m_drag->button != event->button())
        return;
    const Drag drag = *std::exchange(m_drag, std::nullopt);
    if (drag.kind == Drag::Kind::Stroke) {
        m_cursor.stroke(drag.lane, drag.tick, drag.moved ? gridTickAt(event->position()) : drag.tick);
    } else if (drag.kind == Drag::Kind::Select && !drag.moved) {
        m_cursor.clearSelection();
        m_cursor.moveTo(drag.tick);
    }
    update();
}

void ChartCanvas::wheelEvent(QWheelEvent* event) {
    const int turned = event->angleDelta().y();
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        const double y = event->position().y();
        const double pointedAt = chartGeometry().beatAt(y);
        zoomBy(std::pow(1.2, 1.0 * turned / wheelNotch));
        m_cursor.moveTo(m_cursor.snapped(m_transport.beat() + pointedAt - chartGeometry().beatAt(y)));
    } else {
        const auto [notches, rest] = std::div(m_wheelRest + turned, wheelNotch);
        m_wheelRest = rest;
        // About an arrow's height a notch, however fine the grid.
        const int lines = std::max(
            1, qRound(ChartGeometry::lanePixels / (toBeats(m_cursor.snapTicks()) * m_pixelsPerBeat)));
        if (notches != 0)
            m_cursor.step(-notches * lines);
    }
}

} // namespace tricade::taptap
