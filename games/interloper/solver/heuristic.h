#pragma once

#include "games/interloper/rules/game.h"

namespace tricade::interloper {

/// Tells how far positions of one game are from its goal.
class Heuristic {
public:
    explicit Heuristic(const Game& game);

    /// Why no play at all can win, if a glance at the walls and the goal shows it.
    std::optional<QString> obstacle(const Game& game) const;
    /// No win takes fewer further turns.
    int fewestTurns(const Board& board) const;
    /// Whether a move to that cell, with that many turns after it, is sure not to win.
    bool isTooFar(const Board& board, QPoint cell, int turnsLeft) const {
        return !m_steps.empty() && m_steps[board.indexOf(cell)] > qint64{turnsLeft} * m_longestWalk;
    }
    /// A guess; lower is nearer. One step toward the goal is worth `stepWorth`.
    int estimate(const Board& board, const Player& player) const;

    static constexpr int stepWorth = 4;

private:
    Goal m_goal;
    Rules m_rules;
    /// From each cell to a goal cell, past everything but walls; empty for the goals that are not places.
    std::vector<int> m_steps;
    int m_longestWalk = 1;
};

} // namespace tricade::interloper
