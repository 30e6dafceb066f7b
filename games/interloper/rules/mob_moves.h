#pragma once

#include "games/interloper/rules/rules.h"
#include "games/interloper/rules/turn_report.h"

namespace tricade::interloper {

/// Moves every mob that is awake, oldest first, and lists the moves if asked to. The player has just come
/// from `origin`. In a race, the mobs that are nearer to the rival wait for the rival's turn.
void moveMobs(Board& board, const Rules& rules, QPoint origin, std::vector<MobMove>* moves = nullptr);

/// The cells that the mob could end a walk on, as the board stands.
std::vector<QPoint> reachOf(const Mob& mob, const Board& board, const Rules& rules);

} // namespace tricade::interloper
