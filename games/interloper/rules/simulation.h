#pragma once

#include "games/core/replay.h"
#include "games/interloper/rules/game.h"

#include <span>

namespace tricade::interloper {

/// Throws FileError, which names the turn, for a move that is malformed or illegal.
Simulation simulate(const Replay& replay);

/// Throws as simulate does, but checks only their form.
std::vector<Move> movesOf(const Replay& replay);

/// The replay's moves, checked by playing them on `game`. Throws as simulate does.
std::vector<Move> playMoves(const Replay& replay, Game& game);

/// `game` is where the moves led from `puzzle`.
Replay recordReplay(GameSetup setup, const Puzzle& puzzle, std::span<const Move> moves, const Game& game);

} // namespace tricade::interloper
