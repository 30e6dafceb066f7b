#pragma once

#include "games/core/time.h"
#include "games/engine/controls/trigger.h"

#include <QPointF>

class QKeyEvent;

namespace tricade {

struct PadPress {
    /// Which pad, from 0.
    int index = 0;
    /// A PadButton or a PadPart.
    Trigger button = PadButton::South;
    PadModel model;
};

/// Tells apart everything that can be held down at once. The keyboard is pad -1.
using InputSource = std::pair<int, Trigger>;

/// A key, or a button of a pad.
struct KeyInput {
    /// What the key means in the user's layout.
    Qt::Key key = Qt::Key_unknown;
    bool pressed = true;
    /// A held key's further presses. Its further releases never arrive.
    bool repeat = false;
    Qt::KeyboardModifiers modifiers;
    /// When the key moved, which may be before the last frame.
    Instant time;
    /// Instead of `key`.
    std::optional<PadPress> pad;
    /// Where the key is, if the event told.
    std::optional<KeyPlace> place;

    /// What it would be bound as. A character that comes from no key is taken as from a US keyboard.
    Trigger trigger() const {
        if (pad)
            return pad->button;
        if (place)
            return *place;
        if (const auto usPlace = usPlaceOf(key); usPlace && !modifiers.testFlag(Qt::KeypadModifier))
            return *usPlace;
        return key == Qt::Key_Enter ? Qt::Key_Return : key;
    }
    InputSource source() const { return {pad ? pad->index : -1, trigger()}; }
};

/// Without its time.
KeyInput keyInputOf(const QKeyEvent& event);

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
