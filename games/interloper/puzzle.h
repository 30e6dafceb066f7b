#pragma once

#include "games/core/problem.h"
#include "games/interloper/board.h"
#include "games/interloper/rules.h"

namespace tricade::interloper {

enum class GoalKind { Bottom, Cell, Pattern, Clear, None };

inline constexpr EnumNames<GoalKind, 5> goalNames{{{GoalKind::Bottom, "bottom"},
                                                   {GoalKind::Cell, "cell"},
                                                   {GoalKind::Pattern, "pattern"},
                                                   {GoalKind::Clear, "clear"},
                                                   {GoalKind::None, "none"}}};

struct WantedTile {
    QPoint cell;
    Colour colour = Colour::None;

    bool operator==(const WantedTile&) const = default;
};

inline constexpr int mostTurns = 1'000'000;

struct Goal {
    GoalKind kind = GoalKind::Bottom;
    /// For `Cell`: any of these.
    std::vector<QPoint> cells;
    /// For `Pattern`: all of these, whatever their worth.
    std::vector<WantedTile> pattern;
    std::optional<int> turnLimit;

    bool isMet(const Board& board) const;
    bool operator==(const Goal&) const = default;
};

/// What a map or a .board file sets the player.
struct Puzzle {
    Board board;
    Goal goal;
    QString rules = standardRules;
    std::optional<int> par;
    QString title;
    /// A line of advice, shown beside the board.
    QString hint;

    bool operator==(const Puzzle&) const = default;
};

/// Errors keep it from being played.
Problems puzzleProblems(const Puzzle& puzzle);

} // namespace tricade::interloper
