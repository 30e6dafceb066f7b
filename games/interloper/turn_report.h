#pragma once

#include "games/interloper/board.h"

namespace tricade::interloper {

enum class Exchange { None, PickUp, Drop };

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
    std::optional<Shot> shot;
    std::vector<MobMove> mobMoves;
    /// Where they were caught, after moving.
    std::vector<Mob> captured;
};

} // namespace tricade::interloper
