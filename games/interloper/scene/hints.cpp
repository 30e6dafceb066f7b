#include "games/interloper/scene/hints.h"

#include "games/core/tr.h"

namespace tricade::interloper {

void Hints::search(const Game& game, bool wantsShortest) {
    using namespace std::chrono_literals;
    m_solver = std::make_unique<BackgroundSolver>(game, 3s, wantsShortest ? 2s : 0s);
}

bool Hints::poll() {
    if (!m_solver || !m_solver->isDone())
        return false;
    m_plan = std::exchange(m_solver, nullptr)->solution();
    return true;
}

void Hints::follow(const Move& move) {
    if (m_plan && m_plan->verdict == Verdict::Solved && nextMove() == move)
        m_plan->moves.erase(m_plan->moves.begin());
    else
        forget();
}

void Hints::forget() {
    m_solver.reset();
    m_plan.reset();
}

std::optional<Move> Hints::nextMove() const {
    return m_plan->moves.empty() ? std::nullopt : std::optional(m_plan->moves.front());
}

QString Hints::advice(const Goal& goal, bool showsMove) const {
    if (m_plan->verdict == Verdict::Solved)
        return Tr::tr("The move under the cursor leads to a win in %n turn(s).", nullptr,
                      static_cast<int>(m_plan->moves.size()));
    if (showsMove)
        return Tr::tr("No win is in sight yet, but the move under the cursor leads furthest.");
    if (m_plan->verdict == Verdict::Impossible && goal.kind != GoalKind::None)
        return Tr::tr("There is no win from here. Undo, or restart.");
    return m_plan->reason;
}

} // namespace tricade::interloper
