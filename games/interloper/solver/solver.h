#pragma once

#include "games/interloper/rules/game.h"

#include <functional>
#include <span>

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
    /// Asked many times a millisecond. What searches on all cores asks it from each.
    std::function<bool()> keepGoing = [] { return true; };
    /// For all the positions that the search keeps.
    std::size_t memory = solverMemory;
    /// Unlike time, this ends a search at the same place on every machine.
    qint64 positions = std::numeric_limits<qint64>::max();
    /// Told of each win that is better than the last, before it is known to be the shortest.
    std::function<void(const Solution&)> onWin = [](const Solution&) {};
};

/// Searches from the game's present position, by playing it. The game must not be a race.
Solution solve(const Game& game, const SearchLimits& limits = {});

/// The same, but it ends at the first win, however long.
Solution findAnyWin(const Game& game, const SearchLimits& limits);

/// Whether those moves are legal, and win.
bool wins(Game game, std::span<const Move> moves);

} // namespace tricade::interloper
