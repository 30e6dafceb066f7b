#pragma once

#include "games/interloper/solver/solver.h"

namespace tricade::interloper {

struct WinQuery {
    /// Longer wins are not looked for.
    int mostTurns = 1;
    /// How many of the wins to spell out.
    int mostListed = 1;
    /// No move may end there.
    std::optional<QPoint> avoided;
    /// False if the first win is enough. Nothing but its moves is then known.
    bool counts = true;
};

/// All the wins of the least length. Two are different if any cell or aim is.
struct ShortestWins {
    /// `Impossible` is only within the turns that were asked about.
    Verdict verdict = Verdict::Unknown;
    int turns = 0;
    /// It stops growing at `countless`.
    qint64 count = 0;
    /// How many different first moves they have.
    int openings = 0;
    std::vector<std::vector<Move>> listed;
    qint64 positions = 0;

    static constexpr qint64 countless = std::numeric_limits<qint64>::max() / 2;
};

/// A breadth-first search that drops nothing, and gives the same answer on every system.
ShortestWins findShortestWins(const Game& game, const WinQuery& query, const SearchLimits& limits = {});

} // namespace tricade::interloper
