// The canvas's pointer, wheel and keys.
#include "editors/tiling/view/map_canvas.h"

#include "editors/tiling/tools/tool.h"

#include <QKeyEvent>
#include <QMouseEvent>
#include <QWheelEvent>

namespace tricade::tiling {

std::optional<QPointF> MapCanvas::pointer() const {
    return m_hasPointer ? std::optional(toMap(m_pointer)) : std::nullopt;
}

QPoint MapCanvas::pointerCell() const {
    return cellAt(toMap(m_pointer), map().tileSize);
}

Pointer MapCanvas::pointerAt(QPointF position, Qt::KeyboardModifiers modifiers) const {
    const QPointF onMap = toMap(position);
    const QPointF onLayer = onMap - (m_state.layer() ? shiftOf(*m_state.layer()) : QPointF());
    return {onMap, onLayer, cellAt(onLayer, map().tileSize), m_button, modifiers};
}

void MapCanvas::movePointer(QPointF position, Qt::KeyboardModifiers modifiers) {
    m_pointer = position;
    m_hasPointer = true;
    if (m_tool)
        m_tool->move(pointerAt(position, modifiers));
    viewport()->update();
    emit pointerMoved();
}

bool MapCanvas::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::Leave) {
        m_hasPointer = false;
        viewport()->update();
        emit pointerMoved();
    }
    return QAbstractScrollArea::viewportEvent(event);
}

void MapCanvas::mousePressEvent(QMouseEvent* event) {
    if (m_button != Qt::NoButton || m_isPanning)
        return;
    m_isFirstView = false;
    m_pointedOut.reset();
    movePointer(event->position(), event->modifiers());
    m_isPanning = event->button() == Qt::MiddleButton || m_spaceHeld;
    if (m_isPanning) {
        viewport()->setCursor(Qt::ClosedHandCursor);
    } else if (event->button() == Qt::LeftButton || event->button() == Qt::RightButton) {
        pressButton(event->button(), event->modifiers());
    }
}

void MapCanvas::pressButton(Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    if (!m_tool)
        return;
    m_button = button;
    m_tool->press(pointerAt(m_pointer, modifiers));
}

void MapCanvas::releaseButton(Qt::KeyboardModifiers modifiers) {
    const Pointer last = pointerAt(m_pointer, modifiers);
    m_button = Qt::NoButton;
    m_tool->release(last);
}

void MapCanvas::stepPointer(QPoint step, Qt::KeyboardModifiers modifiers) {
    m_isFirstView = false;
    const QRect view = viewport()->rect();
    const QPoint cell = m_hasPointer ? pointerCell() + step : cellAt(toMap(view.center()), map().tileSize);
    const QRect inner = view.marginsRemoved({24, 24, 24, 24});
    const QPoint place = centreOfCell(cell);
    const QPoint inView(std::max(inner.left(), std::min(place.x(), inner.right())),
                        std::max(inner.top(), std::min(place.y(), inner.bottom())));
    setOrigin(m_origin + inView - place);
    if (view.contains(centreOfCell(cell)))
        movePointer(centreOfCell(cell), modifiers);
    m_pointerWasStepped = true;
}

void MapCanvas::mouseDoubleClickEvent(QMouseEvent* event) {
    if (!m_tool || event->button() != Qt::LeftButton ||
        !m_tool->doubleClick(pointerAt(event->position(), event->modifiers())))
        mousePressEvent(event);
    viewport()->update();
}

void MapCanvas::mouseMoveEvent(QMouseEvent* event) {
    if (m_isPanning) {
        setOrigin(m_origin + event->position().toPoint() - m_pointer.toPoint());
        m_pointer = event->position();
    } else {
        movePointer(event->position(), event->modifiers());
    }
}

void MapCanvas::mouseReleaseEvent(QMouseEvent* event) {
    if (std::exchange(m_isPanning, false))
        viewport()->unsetCursor();
    if (!m_tool || event->button() != m_button)
        return;
    movePointer(event->position(), event->modifiers());
    releaseButton(event->modifiers());
}

void MapCanvas::wheelEvent(QWheelEvent* event) {
    constexpr int notch = 120;
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        m_wheelRemainder += event->angleDelta().y();
        zoomBy(m_wheelRemainder / notch, event->position());
        m_wheelRemainder %= notch;
    } else {
        const QPoint step = event->pixelDelta().isNull() ? event->angleDelta() * 0.6 : event->pixelDelta();
        m_isFirstView = false;
        setOrigin(m_origin + (event->modifiers().testFlag(Qt::ShiftModifier) ? step.transposed() : step));
    }
    movePointer(event->position(), event->modifiers());
}

void MapCanvas::keyPressEvent(QKeyEvent* event) {
    const auto key = Qt::Key(event->key());
    const Qt::KeyboardModifiers modifiers = event->modifiers() & ~Qt::KeypadModifier;
    const bool isEnter = key == Qt::Key_Return || key == Qt::Key_Enter;
    // The arrows and Enter stand in for the mouse. A tool may want them too: Enter again, on the spot, is
    // its.
    const bool toolsTurn =
        m_button == Qt::NoButton && !(isEnter && std::exchange(m_pointerWasStepped, false));
    if (key == Qt::Key_Space) {
        m_spaceHeld = true;
    } else if (m_tool && toolsTurn && m_tool->key(key, modifiers)) {
        viewport()->update();
    } else if (const std::optional<QPoint> step = arrowStep(key)) {
        stepPointer(*step, modifiers & ~Qt::AltModifier);
    } else if (isEnter) {
        if (m_hasPointer && m_button == Qt::NoButton && !event->isAutoRepeat())
            pressButton(modifiers.testFlag(Qt::AltModifier) ? Qt::RightButton : Qt::LeftButton,
                        modifiers & ~Qt::AltModifier);
    } else if (event->key() == Qt::Key_Escape) {
        setTool(m_tool);
        m_state.selectCells({});
        m_state.selectObjects({});
    } else {
        QAbstractScrollArea::keyPressEvent(event);
    }
}

void MapCanvas::keyReleaseEvent(QKeyEvent* event) {
    if (event->isAutoRepeat())
        return;
    if (event->key() == Qt::Key_Space)
        m_spaceHeld = false;
    else if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && m_button != Qt::NoButton)
        releaseButton(event->modifiers() & ~(Qt::AltModifier | Qt::KeypadModifier));
}

void MapCanvas::focusOutEvent(QFocusEvent* event) {
    // The release of a key or button may go to whoever has the focus now.
    m_spaceHeld = false;
    if (m_button != Qt::NoButton)
        setTool(m_tool);
    QAbstractScrollArea::focusOutEvent(event);
}

} // namespace tricade::tiling
