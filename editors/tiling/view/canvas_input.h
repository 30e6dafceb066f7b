#pragma once

#include <QPointF>

class QKeyEvent;
class QMouseEvent;
class QWheelEvent;

namespace tricade::tiling {

class EditState;
class MapCanvas;
class Tool;
struct Pointer;

/// Turns the canvas's mouse, wheel and keys into panning, zooming and events for the current tool.
class CanvasInput {
public:
    CanvasInput(MapCanvas& canvas, EditState& state) : m_canvas(canvas), m_state(state) {}

    /// Whatever the last tool had under way is dropped.
    void setTool(Tool* tool);
    Tool* tool() const { return m_tool; }
    /// Where the pointer is or was last, in the viewport.
    QPointF position() const { return m_pointer; }
    bool hasPointer() const { return m_hasPointer; }

    void mousePressed(const QMouseEvent* event);
    void mouseMoved(const QMouseEvent* event);
    void mouseReleased(const QMouseEvent* event);
    void mouseDoubleClicked(const QMouseEvent* event);
    void mouseLeft();
    void wheelTurned(const QWheelEvent* event);
    /// False if the key means nothing here.
    bool keyPressed(const QKeyEvent* event);
    void keyReleased(const QKeyEvent* event);
    void focusLost();

private:
    Pointer pointerAt(QPointF position, Qt::KeyboardModifiers modifiers) const;
    void movePointer(QPointF position, Qt::KeyboardModifiers modifiers);
    void stepPointer(QPoint step, Qt::KeyboardModifiers modifiers);
    void pressButton(Qt::MouseButton button, Qt::KeyboardModifiers modifiers);
    void releaseButton(Qt::KeyboardModifiers modifiers);

    MapCanvas& m_canvas;
    EditState& m_state;
    Tool* m_tool = nullptr;
    QPointF m_pointer;
    bool m_hasPointer = false;
    Qt::MouseButton m_button = Qt::NoButton;
    bool m_isPanning = false;
    bool m_spaceHeld = false;
    /// By the arrow keys, since Enter last clicked.
    bool m_pointerWasStepped = false;
    int m_wheelRemainder = 0;
};

} // namespace tricade::tiling
