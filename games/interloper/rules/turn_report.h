#pragma once

#include "games/interloper/rules/energy.h"

namespace tricade::interloper {

/// A drop fires one unit; laying puts all of them down as a tile.
enum class Exchange : std::uint8_t { None, PickUp, Drop, Lay };

enum class ShotEffect {
    Birth,
    /// Joins a friend.
    Boost,
    /// It and an enemy of its size vanish.
    Cancel,
    /// A larger enemy is left with the difference.
    Weaken,
    /// It outlives a smaller enemy.
    Overpower,
};

struct Shot {
    Direction aim = Direction::North;
    Colour colour = Colour::Red;
    int size = 1;
    ShotEffect effect = ShotEffect::Birth;
    /// Who stood in the cell before, and after.
    std::optional<Mob> target;
    std::optional<Mob> survivor;
};

struct MobMove {
    int id = 0;
    /// From where it stood to where it went.
    std::vector<QPoint> path;
};

/// What happened in a turn, in order, for previews, animation and sound.
struct TurnReport {
    std::vector<QPoint> path;
    Exchange exchange = Exchange::None;
    /// The units picked up or given away.
    int traded = 0;
    /// The aimed one first.
    std::vector<Shot> shots;
    std::vector<MobMove> mobMoves;
    /// Where they were caught, after moving.
    std::vector<Mob> captured;
    /// Those that touching an enemy left nothing of.
    std::vector<Mob> cancelled;
    /// Which way the block went that stood at the end of the path.
    std::optional<Direction> push;
    Ledger ledger;
};

} // namespace tricade::interloper
