#pragma once

#include "games/knight/solver/guide.h"
#include "games/knight/solver/repertoire.h"

#include <unordered_set>

namespace tricade::knight {

/// Searches differ in these, since no one way suits every level.
struct Strategy {
    enum class Moves { Buttons, ButtonsButNoSword, Jumps };

    Moves moves = Moves::Buttons;
    Guide::Taste taste;
    /// How many tries from a cell make it one cell dearer.
    int patience = 1;
};

/// What to search for. Limits are in ticks of the rules, so that a search ends alike on every machine.
struct Quest {
    State from;
    /// What will do as well as winning. It is asked on several threads at once.
    std::function<bool(const State&)> isGoal;
    /// Otherwise only that will do.
    bool mayWin = true;
    std::int64_t mostTicks = 200'000'000;
    /// A search that has got nowhere new for this long gives up.
    std::int64_t mostFruitlessTicks = 200'000'000;
    /// Asked every few milliseconds, on the calling thread.
    std::function<bool()> keepGoing;
};

struct SearchResult {
    enum class End { Found, Exhausted, Stopped };

    End end = End::Stopped;
    /// To the goal, or else to the footing that seemed nearest to it.
    std::vector<Manoeuvre> path;
    /// How many ticks the search that found it had played.
    std::int64_t effort = 0;
    /// For each cell, row by row: whether the search had her there.
    std::vector<bool> visited;
    /// The placeOf() each state that it came to.
    std::unordered_set<std::uint64_t> places;
};

/// Several best-first searches with the real rules, which go in step, so that which of them wins does not
/// depend on the speed of its thread. Together they keep at most about 300 MiB of states.
class SearchParty {
public:
    enum class Threads { One, Many };

    SearchParty(const Level& level, std::span<const Strategy> strategies, const Bans& bans = {},
                Threads threads = Threads::Many, std::optional<Box> destination = {});

    SearchResult search(const Quest& quest);
    /// Equal for states with her feet in the same cell, and the same things done.
    std::uint64_t placeOf(const State& state) const;

    struct Member {
        Strategy strategy;
        Guide guide;
        Repertoire repertoire;
    };

private:
    const Level& m_level;
    std::vector<Mark> m_avoided;
    std::vector<Member> m_members;
    Threads m_threads;
};

std::uint64_t hashOfAll(std::initializer_list<std::int64_t> values);

} // namespace tricade::knight
