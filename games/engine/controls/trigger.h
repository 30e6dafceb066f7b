#pragma once

#include "games/engine/controls/key_place.h"

#include <QString>
#include <QUuid>

#include <compare>
#include <optional>
#include <variant>

namespace tricade {

class KeyboardLayout;

/// Named by their places on a pad. The left stick presses the four directions too.
enum class PadButton {
    Left,
    Down,
    Up,
    Right,
    South,
    East,
    West,
    North,
    Select,
    Start,
    LeftShoulder,
    RightShoulder,
    LeftTrigger,
    RightTrigger,
    LeftStick,
    RightStick,
    /// A device of unknown layout, as most dance pads are, has only numbered buttons.
    FirstNumbered,
};

/// Counting from 0.
constexpr PadButton numberedButton(int number) {
    return static_cast<PadButton>(static_cast<int>(PadButton::FirstNumbered) + number);
}

// Where the common USB dance pads have these. Their arrows are the first four buttons.
inline constexpr PadButton dancePadSelect = numberedButton(8);
inline constexpr PadButton dancePadStart = numberedButton(9);

constexpr bool isArrow(PadButton button) {
    return button <= PadButton::Right;
}

/// A button, a side of a hat or a half of an axis, as the device itself numbers them.
struct PadPart {
    /// The better kind for an arrow comes first.
    enum class Kind { Button, Axis, Hat };
    /// A hat's sides have SDL's bits.
    enum Side { Minus = -1, Whole = 0, Plus = 1, HatUp = 1, HatRight = 2, HatDown = 4, HatLeft = 8 };

    Kind kind = Kind::Button;
    int number = 0;
    Side side = Whole;

    auto operator<=>(const PadPart&) const = default;
};

/// SDL's id for a make and model of pad. Two pads of one model cannot be told apart.
using PadModel = QUuid;

/// Something a player can press. A Qt::Key goes by meaning, and is for keys that have no KeyPlace. A PadPart
/// is for what has no name as a PadButton.
using Trigger = std::variant<Qt::Key, KeyPlace, PadButton, PadPart>;

constexpr bool isKey(const Trigger& trigger) {
    return std::holds_alternative<Qt::Key>(trigger) || std::holds_alternative<KeyPlace>(trigger);
}

QString displayName(const Trigger& trigger, const KeyboardLayout& keyboard);

/// As the settings keep it: "key:32", "place:44", "pad:4", "button:12", "axis:2:-1", "hat:0:8".
QString storedName(const Trigger& trigger);
std::optional<Trigger> triggerFromStoredName(QStringView name);

} // namespace tricade
