#pragma once

#include "games/interloper/rules/rules.h"
#include "games/interloper/rules/turn_report.h"

namespace tricade::interloper {

/// Moves every mob that is awake, oldest first, and lists the moves if asked to. The player has just come
/// from `origin`. In a race, the mobs that are nearer to the rival wait for the rival's turn.
void moveMobs(Board& board, const Rules& rules, QPoint origin, std::vector<MobMove>* moves = nullptr);

/// Whether a mob of that colour chases the player on sight.
constexpr bool hunts(Colour mob, const Player& player, const Rules& rules) {
    return player.colour == Colour::None ? rules.huntsGray : player.colour != mob;
}

} // namespace tricade::interloper
