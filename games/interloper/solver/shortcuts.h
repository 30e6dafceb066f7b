#pragma once

#include "games/interloper/content/cell_content.h"
#include "games/interloper/solver/shortest_wins.h"

// Whether a puzzle is what its author means it to be.
namespace tricade::interloper {

/// A win that goes against the intent.
struct Shortcut {
    /// A whole sentence.
    QString message;
    std::vector<Move> moves;
    /// What it is played under: the map's rules, or those without the one that should be needed.
    Rules rules;

    /// The marked cell that it passes by, if it is about one.
    std::optional<QPoint> missed;

    Problem problem() const {
        return {Severity::Warning, message, missed ? std::optional(QPointF(*missed)) : std::nullopt};
    }
    bool operator==(const Shortcut&) const = default;
};

/// One for each part of the intent that a win within the par breaks. `turns` is the length of a win that is
/// known, and stands in for a par that is missing or lower. Nothing if the limits ended a search.
std::optional<std::vector<Shortcut>> findShortcuts(const Puzzle& puzzle, int turns,
                                                   const SearchLimits& limits);

/// A change to one cell after which the intent holds.
struct Mend {
    QPoint cell;
    CellContent content;
    /// The length of the shortest win afterwards.
    int turns = 0;
};

/// Tries a wall, a blank, and small tiles and mobs on each cell, on all cores, nearest to the shortcut first.
/// It tells `onMend`, from any thread, of each that leaves a win at most two turns over `turns` or the par.
void findMends(const Puzzle& puzzle, int turns, const SearchLimits& limits,
               const std::function<void(const Mend&)>& onMend);

/// The error for a map that cannot be won.
Problem unwinnableProblem(const Solution& proof);
Problem unreachableParProblem(int par);
/// What a short search proves: that the map cannot be won, or not within its par, or not as intended. The
/// puzzle must be playable.
Problems searchedProblems(const Puzzle& puzzle);

} // namespace tricade::interloper
