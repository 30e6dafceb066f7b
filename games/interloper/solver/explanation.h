#pragma once

#include "games/interloper/solver/shortest_wins.h"

namespace tricade::interloper {

inline constexpr int mostSolutionsListed = 1000;

struct FirstMoves {
    int legal = 0;
    /// Those that begin a shortest win.
    int onPar = 0;
    /// Those after which some win was found, however long.
    int winning = 0;
    /// Those after which a short search found no win, and no proof that there is none.
    int undecided = 0;
};

/// Why a puzzle is as it is. What the limits left no time or room for is missing.
struct Explanation {
    ShortestWins wins;
    /// The ids of the switches without which no win is that short.
    std::optional<QStringList> needs;
    /// The cells whose top piece can go without changing the length or the number of the shortest wins.
    std::optional<std::vector<QPoint>> unused;
    std::optional<FirstMoves> firstMoves;
    std::optional<double> difficulty;
};

/// `turns` is the length of a win that is known. It searches on all cores.
Explanation explain(const Puzzle& puzzle, int turns, const SearchLimits& limits = {});

/// A win of at most `turns` under other rules. `known` are tried first, which usually saves the search.
ShortestWins findWinUnder(const Rules& rules, const Puzzle& puzzle, int turns,
                          std::span<const std::vector<Move>> known, const SearchLimits& limits);

} // namespace tricade::interloper
