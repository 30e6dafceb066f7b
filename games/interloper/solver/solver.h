#pragma once

#include "games/interloper/rules/game.h"

#include <functional>

namespace tricade::interloper {

enum class Verdict { Solved, Impossible, Unknown };

inline constexpr EnumNames<Verdict, 3> verdictNames{
    {{Verdict::Solved, "solved"}, {Verdict::Impossible, "impossible"}, {Verdict::Unknown, "unknown"}}};

struct Solution {
    Verdict verdict = Verdict::Unknown;
    /// A win; or, while the verdict is unknown, the way to the most promising position.
    std::vector<Move> moves;
    bool isShortest = false;
    /// Why it is impossible, or why the search gave up.
    QString reason;
    qint64 positions = 0;
    std::size_t peakBytes = 0;
};

inline constexpr std::size_t solverMemory = std::size_t(256) << 20U;

inline constexpr int mostCellsSearched = 512 * 512;

struct SearchLimits {
    /// Asked many times a millisecond.
    std::function<bool()> keepGoing = [] { return true; };
    /// For all the positions that the search keeps.
    std::size_t memory = solverMemory;
    /// Told of each win that is better than the last, before it is known to be the shortest.
    std::function<void(const Solution&)> onWin = [](const Solution&) {};
};

/// Searches from the game's present position, by playing it. The game must not be a race.
Solution solve(const Game& game, const SearchLimits& limits = {});

/// The error for a map that cannot be won.
Problem unwinnableProblem(const Solution& proof);

/// What a short search proves: that the map cannot be won, or not within its par. The puzzle must be
/// playable.
Problems searchedProblems(const Puzzle& puzzle);

} // namespace tricade::interloper
