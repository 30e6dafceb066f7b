#pragma once

#include "games/interloper/content/board.h"

namespace tricade::interloper {

/// How much of one colour there is, and where.
struct Energy {
    qint64 tiles = 0;
    qint64 mobs = 0;
    qint64 held = 0;

    qint64 total() const { return tiles + mobs + held; }
    bool operator==(const Energy&) const = default;
};

Energy energyOf(const Board& board, Colour colour);

/// Every way in which energy moves, appears or vanishes.
enum class Flow : std::uint8_t {
    /// From a tile to the player.
    PickUp,
    /// From the player to a tile.
    Lay,
    /// From the player to a mob.
    Fire,
    /// From the player to nothing, for want of a place to fire.
    Fizzle,
    /// From nothing to a mob.
    Spawn,
    /// From mobs to nothing, by a shot or by touching.
    Hit,
    Contact,
    /// From a mob to a tile.
    Capture,
    /// From nothing to a tile.
    BlankBonus,
};

inline constexpr int flowCount = static_cast<int>(Flow::BlankBonus) + 1;

/// What each of those did in a turn.
class Ledger {
public:
    void enter(Flow flow, Colour colour, int amount) {
        m_amounts[std::size_t(flow)][std::size_t(colour)] += amount;
    }
    int amount(Flow flow, Colour colour) const { return m_amounts[std::size_t(flow)][std::size_t(colour)]; }

private:
    std::array<std::array<int, colourNames.size()>, flowCount> m_amounts{};
};

} // namespace tricade::interloper
