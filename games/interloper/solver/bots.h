#pragma once

#include "games/core/random.h"
#include "games/interloper/solver/heuristic.h"

namespace tricade::interloper {

enum class BotKind {
    /// Any legal cell, and any legal aim there.
    Random,
    /// Tries the most promising cells a turn ahead, and takes the one that leaves it near the goal with room
    /// to move.
    Careful,
};

class Bot {
public:
    Bot(BotKind kind, const Game& game, std::uint64_t seed)
        : m_kind(kind), m_heuristic(game), m_trial(game), m_random(seed),
          m_visits(kind == BotKind::Careful ? game.board().tiles.size() : 0) {}

    /// The game must have a legal move.
    Move choose(const Game& game);
    /// A careful move that is also legal in `twin`, if the two games have a cell in common.
    Move chooseForBoth(const Game& game, const Game& twin);

private:
    Move chooseCarefully(const Game& game, const Game* twin = nullptr);
    int weariness(const Game& game, QPoint cell);
    int riskOf(const Game& game, const Move& move);

    BotKind m_kind;
    Heuristic m_heuristic;
    Game m_trial;
    Random m_random;
    /// By cell. Where it has been before it likes less, which gets it out of dead ends.
    std::vector<int> m_visits;
};

} // namespace tricade::interloper
