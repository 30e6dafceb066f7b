#pragma once

#include <QString>

#include <optional>
#include <variant>

namespace tricade {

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

/// Something a player can press.
using Trigger = std::variant<Qt::Key, PadButton>;

QString displayName(const Trigger& trigger);

/// As the settings keep it: "key:90", "pad:4".
QString storedName(const Trigger& trigger);
std::optional<Trigger> triggerFromStoredName(QStringView name);

} // namespace tricade
