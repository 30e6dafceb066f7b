#pragma once

#include "games/interloper/scene/attempt.h"
#include "games/interloper/solver/background_search.h"
#include "games/interloper/solver/mistake.h"

#include <memory>

namespace tricade::interloper {

/// Searches for a win on another thread, and remembers the way for as long as the player follows it. Where
/// there is none, it looks for the move that lost the game.
class Hints {
public:
    bool isSearching() const { return m_search != nullptr; }
    bool hasPlan() const { return m_plan.has_value(); }

    void search(const Attempt& attempt);
    /// True once, when a search has ended and there is a plan.
    bool poll();
    void follow(const Move& move);
    void forget();

    std::optional<Mistake> mistake() const { return m_plan ? m_plan->mistake : std::nullopt; }
    /// These need a plan.
    std::optional<Move> nextMove() const;
    QString advice(const Attempt& attempt, bool showsMove) const;

private:
    struct Plan {
        Solution way;
        std::optional<Mistake> mistake;
    };

    std::unique_ptr<BackgroundSearch<Plan>> m_search;
    std::optional<Plan> m_plan;
};

} // namespace tricade::interloper
