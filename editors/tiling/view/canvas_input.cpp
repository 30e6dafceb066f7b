#include "editors/tiling/view/canvas_input.h"

#include "editors/tiling/tools/tool.h"

#include <QKeyEvent>
#include <QMouseEvent>
#include <QWheelEvent>

namespace tricade::tiling {

void CanvasInput::setTool(Tool* tool) {
    if (m_tool)
        m_tool->cancel();
    m_button = Qt::NoButton;
    m_tool = tool;
    if (m_hasPointer)
        movePointer(m_pointer, {});
    m_canvas.viewport()->update();
}

Pointer CanvasInput::pointerAt(QPointF position, Qt::KeyboardModifiers modifiers) const {
    const QPointF onMap = m_canvas.toMap(position);
    const QPointF onLayer = onMap - (m_state.layer() ? m_canvas.shiftOf(*m_state.layer()) : QPointF());
    return {onMap, onLayer, cellAt(onLayer, m_state.map().tileSize), m_button, modifiers};
}

void CanvasInput::movePointer(QPointF position, Qt::KeyboardModifiers modifiers) {
    m_pointer = position;
    m_hasPointer = true;
    if (m_tool)
        m_tool->move(pointerAt(position, modifiers));
    m_canvas.viewport()->update();
    emit m_canvas.pointerMoved();
}

void CanvasInput::mouseLeft() {
    m_hasPointer = false;
    m_canvas.viewport()->update();
    emit m_canvas.pointerMoved();
}

void CanvasInput::mousePressed(const QMouseEvent* event) {
    if (m_button != Qt::NoButton || m_isPanning)
        return;
    m_canvas.keepView();
    m_canvas.pointOut({});
    movePointer(event->position(), event->modifiers());
    m_isPanning = event->button() == Qt::MiddleButton || m_spaceHeld;
    if (m_isPanning) {
        m_canvas.viewport()->setCursor(Qt::ClosedHandCursor);
    } else if (event->button() == Qt::LeftButton || event->button() == Qt::RightButton) {
        pressButton(event->button(), event->modifiers());
    }
}

void CanvasInput::pressButton(Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    if (!m_tool)
        return;
    m_button = button;
    m_tool->press(pointerAt(m_pointer, modifiers));
}

void CanvasInput::releaseButton(Qt::KeyboardModifiers modifiers) {
    const Pointer last = pointerAt(m_pointer, modifiers);
    m_button = Qt::NoButton;
    m_tool->release(last);
}

void CanvasInput::stepPointer(QPoint step, Qt::KeyboardModifiers modifiers) {
    const QRect view = m_canvas.viewport()->rect();
    const QPoint cell = m_hasPointer ? m_canvas.pointerCell() + step
                                     : cellAt(m_canvas.toMap(view.center()), m_state.map().tileSize);
    const QRect inner = view.marginsRemoved({24, 24, 24, 24});
    const QPoint place = m_canvas.centreOfCell(cell);
    const QPoint inView(std::max(inner.left(), std::min(place.x(), inner.right())),
                        std::max(inner.top(), std::min(place.y(), inner.bottom())));
    m_canvas.panBy(inView - place);
    if (view.contains(m_canvas.centreOfCell(cell)))
        movePointer(m_canvas.centreOfCell(cell), modifiers);
    m_pointerWasStepped = true;
}

void CanvasInput::mouseDoubleClicked(const QMouseEvent* event) {
    if (!m_tool || event->button() != Qt::LeftButton ||
        !m_tool->doubleClick(pointerAt(event->position(), event->modifiers())))
        mousePressed(event);
    m_canvas.viewport()->update();
}

void CanvasInput::mouseMoved(const QMouseEvent* event) {
    if (m_isPanning) {
        m_canvas.panBy(event->position().toPoint() - m_pointer.toPoint());
        m_pointer = event->position();
    } else {
        movePointer(event->position(), event->modifiers());
    }
}

void CanvasInput::mouseReleased(const QMouseEvent* event) {
    if (std::exchange(m_isPanning, false))
        m_canvas.viewport()->unsetCursor();
    if (!m_tool || event->button() != m_button)
        return;
    movePointer(event->position(), event->modifiers());
    releaseButton(event->modifiers());
}

void CanvasInput::wheelTurned(const QWheelEvent* event) {
    constexpr int notch = 120;
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        m_wheelRemainder += event->angleDelta().y();
        m_canvas.zoomBy(m_wheelRemainder / notch, event->position());
        m_wheelRemainder %= notch;
    } else {
        const QPoint step = event->pixelDelta().isNull() ? event->angleDelta() * 0.6 : event->pixelDelta();
        m_canvas.panBy(event->modifiers().testFlag(Qt::ShiftModifier) ? step.transposed() : step);
    }
    movePointer(event->position(), event->modifiers());
}

bool CanvasInput::keyPressed(const QKeyEvent* event) {
    const auto key = Qt::Key(event->key());
    const Qt::KeyboardModifiers modifiers = event->modifiers() & ~Qt::KeypadModifier;
    const bool isEnter = key == Qt::Key_Return || key == Qt::Key_Enter;
    // The arrows and Enter stand in for the mouse, but the tool is asked first. It is not asked during a
    // drag, nor about an Enter that follows an arrow key, which is a click.
    const bool toolsTurn =
        m_button == Qt::NoButton && !(isEnter && std::exchange(m_pointerWasStepped, false));
    if (key == Qt::Key_Space) {
        m_spaceHeld = true;
    } else if (m_tool && toolsTurn && m_tool->key(key, modifiers)) {
        m_canvas.viewport()->update();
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
        return false;
    }
    return true;
}

void CanvasInput::keyReleased(const QKeyEvent* event) {
    if (event->isAutoRepeat())
        return;
    if (event->key() == Qt::Key_Space)
        m_spaceHeld = false;
    else if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && m_button != Qt::NoButton)
        releaseButton(event->modifiers() & ~(Qt::AltModifier | Qt::KeypadModifier));
}

void CanvasInput::focusLost() {
    // The release of a key or button may go to whoever has the focus now.
    m_spaceHeld = false;
    if (m_button != Qt::NoButton)
        setTool(m_tool);
}

} // namespace tricade::tiling
