#pragma once

#include "games/interloper/solver/shortest_wins.h"

namespace tricade::interloper {

inline constexpr int hardestDifficulty = 10;

/// The chance that a player who looks one turn ahead picks that move. Nine times in ten they take a win if
/// they see one, and otherwise favour what leads towards the goal and does not lose; else they pick blindly.
double chanceOfMove(const Game& game, const Move& move);

/// From 1 to hardestDifficulty, by how unlikely such a player is to make par. So a long walk is easy, and a
/// move away from the goal is not. Nothing if `keepGoing` ends it.
std::optional<double> difficultyOf(
    const Game& start, const ShortestWins& wins,
    const std::function<bool()>& keepGoing = [] { return true; });

} // namespace tricade::interloper
