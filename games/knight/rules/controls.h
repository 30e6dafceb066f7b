#pragma once

#include "games/core/enum_names.h"

#include <cstdint>

namespace tricade::knight {

/// Up climbs at a ladder and jumps anywhere else; Jump always jumps.
enum class Button { Left, Right, Up, Down, Jump, Attack, Dash };

inline constexpr EnumNames<Button, 7> buttonNames{{{Button::Left, "left"},
                                                   {Button::Right, "right"},
                                                   {Button::Up, "up"},
                                                   {Button::Down, "down"},
                                                   {Button::Jump, "jump"},
                                                   {Button::Attack, "attack"},
                                                   {Button::Dash, "dash"}}};

inline constexpr int mostPlayers = 2;

/// One player's buttons during one tick. A button pressed and released within the tick still counts.
class Controls {
public:
    constexpr bool holds(Button button) const { return ((m_held | m_pressed) & bit(button)) != 0; }
    constexpr bool pressed(Button button) const { return (m_pressed & bit(button)) != 0; }
    constexpr bool pressedAny() const { return m_pressed != 0; }
    /// -1, 0 or 1.
    constexpr int direction() const { return int{holds(Button::Right)} - int{holds(Button::Left)}; }

    constexpr void set(Button button, bool down) {
        if (down && (m_held & bit(button)) == 0)
            m_pressed |= bit(button);
        m_held = down ? m_held | bit(button) : m_held & ~bit(button);
    }
    constexpr void endTick() { m_pressed = 0; }

    static constexpr std::uint8_t bit(Button button) { return 1U << static_cast<unsigned>(button); }
    /// Those of the next tick, in which the buttons with these bits are down.
    constexpr Controls followedBy(std::uint8_t down) const {
        Controls next;
        next.m_held = down;
        next.m_pressed = down & ~m_held;
        return next;
    }

    bool operator==(const Controls&) const = default;

private:
    std::uint8_t m_held = 0;
    std::uint8_t m_pressed = 0;
};

using AllControls = std::array<Controls, mostPlayers>;

} // namespace tricade::knight
