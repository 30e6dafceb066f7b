#include "editors/chart/chart_canvas.h"

#include "editors/chart/analysis/pulse.h"
#include "editors/chart/minimap.h"
#include "editors/chart/timing_edit.h"
#include "games/engine/controls/key_place.h"
#include "games/engine/look/theme.h"
#include "games/engine/platform/keyboard.h"

#include <QAction>
#include <QApplication>
#include <QHBoxLayout>
#include <QKeyEvent>
#include <QPainter>

namespace tricade::taptap {
namespace {

constexpr double fewestPixelsPerBeat = 12;
constexpr double mostPixelsPerBeat = 1500;
constexpr int wheelNotch = QWheelEvent::DefaultDeltasPerStep;

} // namespace

ChartCanvas::ChartCanvas(ChartCursor& cursor, TimingEditor& timingEditor, Transport& transport,
                         const Listener& listener, const PlayerSettings& settings)
    : m_cursor(cursor), m_timingEditor(timingEditor), m_transport(transport), m_listener(listener),
      m_painter(cursor, listener, settings) {
    setObjectName("chartCanvas");
    setAccessibleName(tr("Note field"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addStretch();
    layout->addWidget(new Minimap(cursor, listener, [this] { return chartGeometry(); }));
    connect(&cursor, &ChartCursor::changed, this, qOverload<>(&QWidget::update));
    connect(&listener, &Listener::changed, this, qOverload<>(&QWidget::update));
}

void ChartCanvas::changeLayers(const std::function<void(ChartLayers&)>& change) {
    change(m_layers);
    update();
}

ChartGeometry ChartCanvas::chartGeometry() const {
    return {size(),
            m_cursor.timing(),
            m_transport.beat(),
            m_transport.seconds(),
            m_pixelsPerBeat,
            m_pixelsPerBeat * std::clamp(m_cursor.mainBpm(), 30.0, 600.0) / 60,
            m_layers.spacing,
            m_layers.downscroll,
            m_cursor.laneCount()};
}

void ChartCanvas::zoomBy(double factor) {
    m_pixelsPerBeat = std::clamp(m_pixelsPerBeat * factor, fewestPixelsPerBeat, mostPixelsPerBeat);
    update();
}

std::optional<int> ChartCanvas::laneOfKey(const QKeyEvent& event) const {
    const Qt::KeyboardModifiers held = event.modifiers() & ~Qt::KeypadModifier;
    // AZERTY has other signs on the keys 1 to 4, and digits only with Shift.
    const Qt::Key byPlace = shortcutKey(Qt::Key(event.key()), placeOfScanCode(event.nativeScanCode()));
    // A release counts whatever the modifiers are by then.
    const auto matches = [&](const QKeySequence& keys) {
        return (keys[0].key() == event.key() || keys[0].key() == byPlace) &&
               (event.type() == QEvent::KeyRelease || keys[0].keyboardModifiers() == held ||
                (keys[0].keyboardModifiers() == (held & ~Qt::ShiftModifier) && event.key() >= Qt::Key_0 &&
                 event.key() <= Qt::Key_9));
    };
    for (int lane = 0; lane < std::min<qsizetype>(laneActions.size(), m_cursor.laneCount()); ++lane) {
        if (std::ranges::any_of(laneActions[lane]->shortcuts(), matches))
            return lane;
    }
    return std::nullopt;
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
        for (int lane = 0; lane < mostLanes; ++lane)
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
    for (int lane = 0; lane < m_cursor.laneCount(); ++lane) {
        if (m_keyStrokes[lane])
            notes.push_back(m_cursor.noteFor(lane, *m_keyStrokes[lane], m_cursor.tick()));
    }
    if (m_pointer && m_drag && m_drag->kind == Drag::Kind::Move) {
        const auto [ticks, lanes] = movedBy(*m_drag, *m_pointer);
        const TickSpan view = chartGeometry().ticksInView();
        for (Note note : notesIn(shifted(m_cursor.selectedNotes(), ticks), view)) {
            note.lane += lanes;
            if (note.lane >= 0 && note.lane < m_cursor.laneCount())
                notes.push_back(note);
        }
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
    m_painter.paint(painter, chartGeometry(), m_layers, m_cursor.chart() ? ghosts() : Notes());
    if (m_pointer && m_drag && m_drag->movesBeats()) {
        const ChartGeometry geometry = chartGeometry();
        const double y = geometry.yOfSeconds(soundAt(*m_pointer));
        painter.fillRect(QRectF(geometry.left() - 24, y - 1, geometry.right() - geometry.left() + 48, 3),
                         theme::amber);
    }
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
        m_recorded[*lane] = tick;
    } else {
        m_keyStrokes[*lane] = m_cursor.tick();
        update();
    }
}

void ChartCanvas::keyReleaseEvent(QKeyEvent* event) {
    if (const auto lane = laneOfKey(*event); lane && !event->isAutoRepeat()) {
        finishKeyStroke(*lane);
        finishRecording(*lane);
    }
}

void ChartCanvas::finishRecording(int lane) {
    constexpr double longestTapSeconds = 0.35;
    const auto from = std::exchange(m_recorded[lane], std::nullopt);
    const Timing& timing = m_cursor.timing();
    if (from && m_transport.isPlaying() &&
        secondsAtBeat(timing, m_transport.beat()) - timing.secondsAt(*from) > longestTapSeconds)
        m_cursor.place(m_cursor.noteFor(lane, *from, m_cursor.snapped(m_transport.beat())));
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

LaneRange ChartCanvas::lanesBetween(double fromX, double toX) const {
    const auto laneOf = [geometry = chartGeometry()](double x) {
        return static_cast<int>(std::floor((x - geometry.left()) / geometry.lanePixels));
    };
    const LaneRange lanes{std::max(0, laneOf(std::min(fromX, toX))),
                          std::min(m_cursor.laneCount() - 1, laneOf(std::max(fromX, toX)))};
    return lanes.first <= lanes.last ? lanes : LaneRange();
}

std::pair<Ticks, int> ChartCanvas::movedBy(const Drag& drag, QPointF position) const {
    const double beats = chartGeometry().beatAt(position.y()) - toBeats(drag.tick);
    return {qRound(beats / toBeats(m_cursor.snapTicks())) * m_cursor.snapTicks(),
            chartGeometry().laneAt(position.x()).value_or(drag.lane) - drag.lane};
}

double ChartCanvas::soundAt(QPointF position) const {
    constexpr double pullPixels = 5;
    const ChartGeometry geometry = chartGeometry();
    const auto [from, until] = std::minmax(
        {geometry.secondsAt(position.y() - pullPixels), geometry.secondsAt(position.y() + pullPixels)});
    const OnsetSpan near = m_listener.features() && m_layers.onsets
                               ? onsetsBetween(m_listener.features()->onsets, from, until)
                               : OnsetSpan();
    return near.empty() ? geometry.secondsAt(position.y())
                        : std::ranges::max(near, {}, &Onset::weight).seconds;
}

ChartCanvas::Drag ChartCanvas::leftDragFrom(const QMouseEvent& event) const {
    const QPointF position = event.position();
    const bool shift = event.modifiers().testFlag(Qt::ShiftModifier);
    if (event.modifiers().testFlag(Qt::ControlModifier)) {
        const Ticks beat = std::max(0, toTicks(std::round(chartGeometry().beatAt(position.y()))));
        return {shift && beat > 0 ? Drag::Kind::BendTempo : Drag::Kind::ShiftGrid, event.button(), position,
                0, beat};
    }
    const auto lane = chartGeometry().laneAt(position.x());
    if (!lane || shift)
        return {Drag::Kind::Select, event.button(), position, 0, gridTickAt(position)};
    const Ticks tick = tickAt(*lane, position);
    const bool selected = m_cursor.selection() && noteAt(m_cursor.selectedNotes(), *lane, tick);
    return {selected ? Drag::Kind::Move : Drag::Kind::Stroke, event.button(), position, *lane, tick};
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
    else if (event->button() == Qt::LeftButton)
        m_drag = leftDragFrom(*event);
    update();
}

void ChartCanvas::mouseMoveEvent(QMouseEvent* event) {
    m_pointer = event->position();
    update();
    if (!m_drag)
        return;
    const double distance = m_pointer->y() - m_drag->start.y();
    // A beat line is moved by a few pixels, and a stroke only along its lane.
    const double travelled = m_drag->kind == Drag::Kind::Stroke
                                 ? std::abs(distance)
                                 : (*m_pointer - m_drag->start).manhattanLength();
    m_drag->moved =
        m_drag->moved || travelled >= (m_drag->movesBeats() ? 2 : QApplication::startDragDistance());
    if (m_drag->kind == Drag::Kind::Pan)
        m_cursor.moveTo(m_cursor.snapped(toBeats(m_drag->tick) -
                                         chartGeometry().direction() * distance / m_pixelsPerBeat));
    else if (m_drag->kind == Drag::Kind::Select && m_drag->moved)
        m_cursor.select(m_drag->tick, gridTickAt(*m_pointer),
                        lanesBetween(m_drag->start.x(), m_pointer->x()));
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
    } else if (drag.kind == Drag::Kind::Move && drag.moved) {
        const auto [ticks, lanes] = movedBy(drag, event->position());
        m_cursor.shift(ticks, lanes);
    } else if (drag.kind == Drag::Kind::ShiftGrid && drag.moved) {
        const double late = soundAt(event->position()) - m_cursor.timing().secondsAt(drag.tick);
        m_timingEditor.edit(tr("Move the Beats"), [&](TimingData& timing) {
            timing.offset = std::round((timing.offset - late) * 1000) / 1000;
        });
    } else if (drag.kind == Drag::Kind::BendTempo && drag.moved) {
        m_timingEditor.edit(tr("Bend the Tempo"), [&](TimingData& timing) {
            bendTempo(timing, drag.tick, soundAt(event->position()));
        });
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
            1, qRound(chartGeometry().lanePixels / (toBeats(m_cursor.snapTicks()) * m_pixelsPerBeat)));
        if (notches != 0)
            m_cursor.step(-notches * lines * chartGeometry().direction());
    }
}

} // namespace tricade::taptap
