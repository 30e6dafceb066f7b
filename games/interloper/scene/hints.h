#pragma once

#include "games/interloper/solver/background_solver.h"

#include <memory>

namespace tricade::interloper {

/// Searches for a win on another thread, and remembers the way for as long as the player follows it.
class Hints {
public:
    bool isSearching() const { return m_solver != nullptr; }
    bool hasPlan() const { return m_plan.has_value(); }

    void search(const Game& game, bool wantsShortest);
    /// True once, when a search has ended and there is a plan.
    bool poll();
    void follow(const Move& move);
    void forget();

    /// These need a plan.
    std::optional<Move> nextMove() const;
    QString advice(const Goal& goal, bool showsMove) const;

private:
    std::unique_ptr<BackgroundSolver> m_solver;
    std::optional<Solution> m_plan;
};

} // namespace tricade::interloper
