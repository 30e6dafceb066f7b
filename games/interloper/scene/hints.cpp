#include "games/interloper/scene/hints.h"

#include "games/core/tr.h"

namespace tricade::interloper {

void Hints::search(const Attempt& attempt) {
    using namespace std::chrono_literals;
    m_search = std::make_unique<BackgroundSearch<Plan>>([attempt](BackgroundSearch<Plan>& search) {
        const SearchLimits limits{search.allow(3s)};
        // On a generated board any win will do: the shortest is far out of reach.
        Plan plan{attempt.isGenerated() ? findAnyWin(attempt.game(), limits) : solve(attempt.game(), limits)};
        const Verdict verdict = plan.way.verdict;
        if (verdict == Verdict::Impossible || (verdict == Verdict::Unknown && !attempt.isGenerated())) {
            plan.mistake = findMistake(attempt.start(), attempt.moves(), verdict,
                                       [&] { return SearchLimits{search.allow(1s)}; });
        }
        search.update([&](Plan& result) { result = plan; });
    });
}

bool Hints::poll() {
    if (!m_search || !m_search->isDone())
        return false;
    m_plan = std::exchange(m_search, nullptr)->result();
    return true;
}

void Hints::follow(const Move& move) {
    if (m_plan && m_plan->way.verdict == Verdict::Solved && nextMove() == move)
        m_plan->way.moves.erase(m_plan->way.moves.begin());
    else
        forget();
}

void Hints::forget() {
    m_search.reset();
    m_plan.reset();
}

std::optional<Move> Hints::nextMove() const {
    return m_plan->mistake || m_plan->way.moves.empty() ? std::nullopt
                                                        : std::optional(m_plan->way.moves.front());
}

QString Hints::advice(const Attempt& attempt, bool showsMove) const {
    const Solution& way = m_plan->way;
    if (way.verdict == Verdict::Solved)
        return Tr::tr("The move under the cursor leads to a win in %n turn(s).", nullptr,
                      static_cast<int>(way.moves.size()));
    if (const auto& mistake = m_plan->mistake) {
        return (mistake->isProved
                    ? Tr::tr("Turn %1, marked on the board, lost the game. Ask for a hint again to go back "
                             "to before it.")
                    : Tr::tr(
                          "No win is in sight after turn %1, marked on the board. Ask for a hint again to go "
                          "back to before it."))
            .arg(attempt.turnOf(mistake->movesBefore));
    }
    if (showsMove)
        return Tr::tr("No win is in sight yet, but the move under the cursor leads furthest.");
    if (way.verdict == Verdict::Impossible && attempt.game().goal().kind != GoalKind::None)
        return Tr::tr("There is no win from here. Undo, or restart.");
    return way.reason;
}

} // namespace tricade::interloper
