#pragma once

#include "games/knight/solver/manoeuvre.h"

#include <unordered_map>

namespace tricade::knight {

/// The way through a level as bots know it: footings from which it was won, with how long the rest of the way
/// was, in ticks at a run.
class Route {
public:
    explicit Route(const Level& level);

    /// Notes each footing along the path, which leaves `after` to go.
    void add(const Level& playedOn, Position from, std::span<const Manoeuvre> path, Ticks after);
    /// Nothing where she is far from every footing that suits what she has done.
    std::optional<Ticks> ticksLeft(const State& state) const;
    /// The timed manoeuvres that were made from near there.
    std::vector<Manoeuvre> manoeuvresNear(const Knight& knight) const;
    /// Equal for states that have the same done, as far as the route cares.
    std::uint64_t stageOf(const State& state) const;

private:
    /// What a state must have done to be where the route was.
    struct Deeds {
        std::vector<int> done;
        /// Levers, which may have to be off again.
        std::vector<int> undone;
        /// The places of crates that have been moved nearby, by their index.
        std::vector<std::pair<int, Vec>> crates;
        int score = std::numeric_limits<int>::min();

        bool operator==(const Deeds&) const = default;
    };
    struct Waypoint {
        Vec feet;
        Footing footing;

        Ticks left;
        /// An index into m_deeds.
        int deeds;
        Manoeuvre next;
    };

    /// More along the floor on both sides of it, so that a jump which lands short of the route's, or beyond,
    /// counts.
    std::vector<Waypoint> alongTheFloor(const Waypoint& waypoint, const State& state) const;
    bool isDone(const State& state, int thing) const;
    Deeds deedsOf(const State& state) const;
    bool hasDone(const State& state, const Deeds& deeds) const;
    std::optional<Ticks> ticksTo(const Waypoint& waypoint, const State& state, Footing footing) const;
    bool isInSight(const State& state, Vec feet) const;

    const Level& m_level;
    /// The things whose use may matter.
    std::vector<int> m_milestones;
    std::vector<Deeds> m_deeds;
    /// By the checkpoint: what the route had done when it came there. One who goes on from it need not.
    std::unordered_map<int, std::vector<int>> m_doneBy;
    /// By the platform. Where it is tells nothing, for she can only wait on it.
    std::unordered_map<int, std::vector<Waypoint>> m_rides;
    /// The others, by column.
    std::unordered_map<int, std::vector<Waypoint>> m_waypoints;
};

} // namespace tricade::knight
