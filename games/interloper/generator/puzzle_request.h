#pragma once

#include "games/interloper/solver/shortest_wins.h"

namespace tricade::interloper {

inline constexpr int shortestGeneratedSide = 2;
inline constexpr int longestGeneratedSide = 20;
inline constexpr int highestGeneratedPar = 30;

/// What kind of puzzle to make. Each has one shortest solution, and no idle piece but on a locked cell.
struct PuzzleRequest {
    QSize size{6, 5};
    int par = 5;
    /// Without one, each puzzle takes any.
    std::optional<GoalKind> goal;
    RuleMix mix;
    /// The ids of switches. Those of gates, plates, pushing, one-way cells and portals bring their pieces in.
    QStringList needs;
    /// Cells that stay as `base` has them, with any start, flag, pattern or must-use mark. They lie within
    /// both boards.
    std::vector<QPoint> locked;
    Puzzle base;
    std::uint64_t seed = 1;
    /// A board that takes more to solve is passed over. More gives more open puzzles, and more slowly.
    qint64 positionsForOneBoard = 12'000;
};

struct GeneratedPuzzle {
    Puzzle puzzle;
    double difficulty = 1;
};

} // namespace tricade::interloper
