#pragma once

#include "games/core/time.h"

#include <QPointF>

namespace tricade {

struct KeyInput {
    Qt::Key key = Qt::Key_unknown;
    bool pressed = true;
    /// A held key's further presses. Its further releases never arrive.
    bool repeat = false;
    Qt::KeyboardModifiers modifiers;
    /// When the key moved, which may be before the last frame.
    Instant time;
};

struct PointerInput {
    /// Cancel ends a touch or drag that a pause interrupted; it must not count as a tap.
    enum class Phase { Down, Move, Up, Hover, Cancel };

    Phase phase = Phase::Down;
    bool touch = false;
    /// Tells fingers apart; the mouse is -1.
    int id = -1;
    Qt::MouseButton button = Qt::LeftButton;
    /// In the view's units.
    QPointF position;
    /// In the window's pixels, for gestures whose length should not grow with the window.
    QPointF pixels;
    Instant time;
};

} // namespace tricade
