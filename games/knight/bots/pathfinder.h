#pragma once

#include "games/knight/bots/timing.h"
#include "games/knight/solver/search.h"

#include <map>
#include <set>

namespace tricade::knight {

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

    /// What one who can get no further just now is willing to do.
    enum class Mood {
        /// To wait for a jump that has worked before.
        Patient,
        /// To look for another among those that the route made.
        Searching,
        /// To try every jump, and take the best however risky.
        Desperate
    };

    /// `left` is the route's ticksLeft().
    std::optional<Plan> plan(const Position& from, Ticks left, Mood mood);
    /// A wait, or what it takes not to fall instead.
    Manoeuvre pause(const Position& from) const;
    /// Whether another run has been stuck there, and got on by a detour or not at all.
    bool isKnownToStick(const State& state) const { return m_sticking.contains(m_party.placeOf(state)); }
    /// For one who is off the route, or stuck on it: a way to where at most `left` remains. Empty if none is
    /// found.
    std::vector<Manoeuvre> detour(const Position& from, Ticks left);

private:
    struct Stride {
        Manoeuvre manoeuvre;
        Prospect prospect;
    };

    /// A timed jump that has been worked out, and is tried first when she is next near its take-off.
    struct Habit {
        Plan plan;
        /// The platform that she takes off from; -1 for the ground.
        int platform;
    };

    Timing timing() const { return {m_imagination, m_route}; }
    std::uint64_t placeOf(const State& state) const;

    std::optional<Plan> recall(const Position& from, Ticks left, bool isRestless) const;
    /// A walk that gets further than `left`, though its first strides do not seem to.
    std::optional<Manoeuvre> walkOn(const Position& from, Ticks left) const;
    bool canStand(const Position& from) const;
    bool hasHabitNear(const Knight& knight) const;
    bool isSaferLater(const Position& from, const Plan& plan, Ticks left) const;
    std::optional<Stride> bestStride(const Position& from, Ticks left) const;
    /// The least that walking on leaves, if something must be done there to get further.
    std::optional<Ticks> troubleAhead(const Stride& first) const;
    std::optional<Plan> learn(const Position& from, Ticks left, int way, bool triesAll) const;
    /// True once for each stretch of ground, since to study a hard jump takes long.
    bool isFirstLook(const State& state, int way);
    std::uint64_t stretchOf(const State& state) const;
    /// Adds to the route the footings ahead that it flew over, if they lead on. False if it adds none.
    bool scout(const Position& from, Ticks left, int way);
    /// As detour(), within so many ticks of searching.
    std::vector<Manoeuvre> findWay(const Position& from, Ticks left, std::int64_t effort);
    /// A new habit, if there is one worth taking now.
    std::optional<Plan> leapOver(const Position& from, Ticks left, const std::optional<Stride>& stride,
                                 Mood mood);

    const Level& m_level;
    const Imagination& m_imagination;
    std::function<bool()> m_keepGoing;
    Repertoire m_repertoire;
    SearchParty m_party;
    Route m_route;
    bool m_knowsAWin = false;
    /// By the column of their take-off.
    std::multimap<int, Habit> m_habits;
    std::set<int> m_platformsLeft;
    std::unordered_set<std::uint64_t> m_studied;
    std::unordered_set<std::uint64_t> m_sticking;
    /// How often every jump has been tried in vain, by stretchOf().
    std::unordered_map<std::uint64_t, int> m_vainStudies;
    /// What to do where nothing moves, by placeOf(), if it needs no timing; nothing where nothing helps.
    std::unordered_map<std::uint64_t, std::optional<Manoeuvre>> m_strides;
    std::unordered_map<std::uint64_t, std::vector<Manoeuvre>> m_detours;
};

} // namespace tricade::knight
