#pragma once

#include "games/core/problem.h"
#include "games/interloper/content/board.h"
#include "games/interloper/content/rule_mix.h"

#include <QRect>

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
    /// The smallest rectangle of cells that holds the pattern.
    QRect patternBounds() const;
    bool operator==(const Goal&) const = default;
};

/// What the author means every win within the par to take. It changes nothing in the play.
struct Intent {
    /// The ids of switches among the rules.
    QStringList needs;
    /// The cells that the player has to stop on.
    std::vector<QPoint> stops;
    bool oneSolution = false;

    bool operator==(const Intent&) const = default;
};

/// What a map or a .board file sets the player.
struct Puzzle {
    Board board;
    Goal goal;
    RuleMix mix;
    std::optional<int> par;
    QString title;
    /// A line of advice, shown beside the board.
    QString hint;
    /// Where the second player of a race starts; without it, as near to the first as is fair.
    std::optional<QPoint> secondStart;
    Intent intent;

    bool operator==(const Puzzle&) const = default;
};

/// Drops the par if the rules change, since it holds only under those that it was set for.
void applyMix(Puzzle& puzzle, const RuleMix& mix);

/// Puts a second player on the board, holding what the first does. False if there is no room.
bool addRival(Puzzle& puzzle);

inline constexpr int mostStars = 3;

/// From 1 to 3, for a win in that many turns. The third is only for a win without a hint.
int starsFor(int turns, int par, bool wasHinted = false);

/// Errors keep it from being played.
Problems puzzleProblems(const Puzzle& puzzle);

} // namespace tricade::interloper
