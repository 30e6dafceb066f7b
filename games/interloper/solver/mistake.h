#pragma once

#include "games/interloper/solver/solver.h"

namespace tricade::interloper {

/// The move after which a game could no longer be won.
struct Mistake {
    /// How many moves came before it.
    int movesBefore = 0;
    Move move;
    /// False if there is a win before it, and after it only none that a search could find.
    bool isProved = false;
};

/// For a game that those moves have brought from `start` to where the search found no win; `atEnd` is its
/// verdict there. `limitsOfOne` are those of each further search. Nothing if it finds no win from the start.
std::optional<Mistake> findMistake(const Game& start, std::span<const Move> moves, Verdict atEnd,
                                   const std::function<SearchLimits()>& limitsOfOne);

} // namespace tricade::interloper
