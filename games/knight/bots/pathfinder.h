#pragma once

#include "games/knight/bots/imagination.h"
#include "games/knight/solver/search.h"

#include <map>

namespace tricade::knight {

/// A manoeuvre that gets her further.
struct Plan {
    Manoeuvre manoeuvre;
    /// How many ticks in a row its lead may have and still work; 0 for one that needs no timing.
    Ticks window = 0;
    /// How likely a novice is to get it wrong.
    double risk = 0;
    /// Her feet at the lead.
    Vec takeOff;
};

/// Chooses how to follow the route. What it works out for one run it keeps for the next, which is what makes
/// hundreds of runs quick.
class Pathfinder {
public:
    /// It finds the route, or the way to where none goes further.
    Pathfinder(const Level& level, const Imagination& imagination, std::function<bool()> keepGoing);

    const Route& route() const { return m_route; }
    bool knowsAWin() const { return m_knowsAWin; }
    /// Whether something near her moves or runs out by itself, so that waiting may help.
    bool isRestless(const State& state) const;

    /// `left` is the route's ticksLeft(). One who `mayWait` leaves a risky jump for a better moment.
    std::optional<Plan> plan(const Position& from, Ticks left, bool mayWait);
    /// For one who is off the route, or stuck on it: a way to where at most `left` remains. Empty if none is
    /// found.
    std::vector<Manoeuvre> detour(const Position& from, Ticks left);

private:
    struct Stride {
        Manoeuvre manoeuvre;
        Prospect prospect;
    };

    std::uint64_t placeOf(const State& state) const;
    std::optional<Plan> recall(const Position& from, Ticks left, bool isRestless) const;
    std::optional<Stride> bestStride(const Position& from, Ticks left) const;
    /// The least that walking on leaves, if something must be done there to get further.
    std::optional<Ticks> troubleAhead(const Stride& first) const;
    std::optional<Plan> learn(const Position& from, Ticks left, int way, bool triesAll);
    std::optional<Plan> tune(const Position& from, const Manoeuvre& shape, Ticks left) const;
    bool works(const Position& from, const Manoeuvre& manoeuvre, Ticks left) const;

    const Level& m_level;
    const Imagination& m_imagination;
    std::function<bool()> m_keepGoing;
    Repertoire m_repertoire;
    SearchParty m_party;
    Route m_route;
    bool m_knowsAWin = false;
    /// By the column of their take-off.
    std::multimap<int, Plan> m_habits;
    /// What to do where nothing moves, by placeOf(), if it needs no timing; nothing where nothing helps.
    std::unordered_map<std::uint64_t, std::optional<Manoeuvre>> m_strides;
    std::unordered_map<std::uint64_t, std::vector<Manoeuvre>> m_detours;
};

/// How far a novice's presses are from where they were meant: a standard deviation.
inline constexpr double noviceErrorMillis = 55;

/// The manoeuvre as hands play it whose errors have that standard deviation.
Manoeuvre fumbled(const Manoeuvre& manoeuvre, double errorMillis, Random& random);

} // namespace tricade::knight
