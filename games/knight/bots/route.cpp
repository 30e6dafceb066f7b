#include "games/knight/bots/route.h"

#include "games/knight/rules/collision.h"
#include "games/knight/solver/search.h"

namespace tricade::knight {
namespace {

/// In cells. A waypoint tells nothing about places further off.
constexpr int reachOfWaypoint = 3;

template <class Waypoint>
std::span<const Waypoint> waypointsAt(const std::unordered_map<int, std::vector<Waypoint>>& all, int key) {
    const auto found = all.find(key);
    return found == all.end() ? std::span<const Waypoint>() : found->second;
}

} // namespace

Route::Route(const Level& level) : m_level(level) {
    for (int index = 0; const Thing& thing : level.things) {

        if (thing.kind == ThingKind::Key || thing.kind == ThingKind::Pickup ||
            (!thing.targets.empty() && thing.kind != ThingKind::Gate) ||
            (thing.kind == ThingKind::Door && !thing.isWired) ||
            (thing.kind == ThingKind::Enemy && level.species[thing.species].kind.boss))
            m_milestones.push_back(index);
        ++index;
    }
}

bool Route::isDone(const State& state, int thing) const {
    const ThingKind kind = m_level.things[thing].kind;
    if (const Thing& plate = m_level.things[thing]; plate.needsACrate())
        return std::ranges::any_of(state.crates,
                                   [&](const Crate& crate) { return crate.box().overlaps(treadOf(plate)); });
    return kind == ThingKind::Enemy || kind == ThingKind::Spawner ? isBeaten(state, m_level, thing)
                                                                  : state.used[thing];
}

std::uint64_t Route::stageOf(const State& state) const {
    std::uint64_t hash = 0;
    for (const int thing : m_milestones)
        hash = isDone(state, thing) ? Random(hash + static_cast<std::uint64_t>(thing)).next() : hash;
    for (const Crate& crate : state.crates)
        hash =
            hashOfAll({static_cast<std::int64_t>(hash), crate.feet.x / (8 * unit), crate.feet.y / cellSide});
    for (const int solid : m_level.solids.at(state.knights[0].feet.x))
        hash = state.used[solid] ? Random(hash - static_cast<std::uint64_t>(solid)).next() : hash;
    return hash;
}

Route::Deeds Route::deedsOf(const State& state) const {
    Deeds deeds;
    for (const int index : m_milestones) {
        if (isDone(state, index))
            deeds.done.push_back(index);
        else if (const Thing& thing = m_level.things[index];
                 thing.switchKind == SwitchKind::Lever && thing.duration == 0)
            deeds.undone.push_back(index);
    }
    for (int slot = 0; const Crate& crate : state.crates) {
        const bool isMoved =
            std::abs(crate.feet.x - feetOf(m_level.things[m_level.crates[slot]].box).x) > unit;
        // A crate on a switch needs no entry: that the switch is on says enough.
        const bool isParked = std::ranges::any_of(deeds.done, [&](int index) {
            const Thing& thing = m_level.things[index];
            return thing.kind == ThingKind::Switch && crate.box().overlaps(treadOf(thing));
        });
        if (isMoved && !isParked && lengthOf(crate.feet - state.knights[0].feet) < 12 * cellSide)
            deeds.crates.emplace_back(slot, crate.feet);
        ++slot;
    }
    if (m_level.settings.goal == Goal::Score)
        deeds.score = state.score();
    return deeds;
}

bool Route::hasDone(const State& state, const Deeds& deeds) const {
    const auto done = [&](int thing) { return isDone(state, thing); };
    const auto behind = m_doneBy.find(state.checkpoint);
    const auto isSettled = [&](int thing) {
        return done(thing) || (behind != m_doneBy.end() && std::ranges::binary_search(behind->second, thing));
    };
    return state.score() >= deeds.score && std::ranges::all_of(deeds.done, isSettled) &&
           std::ranges::none_of(deeds.undone, done) &&
           std::ranges::all_of(deeds.crates, [&](const auto& crate) {
               return lengthOf(state.crates[crate.first].feet - crate.second) <= cellSide / 2;
           });
}

std::vector<Route::Waypoint> Route::alongTheFloor(const Waypoint& waypoint, const State& state) const {
    constexpr int farthest = 9;
    const Collider collider(state, m_level);
    std::vector<Waypoint> found;
    for (const int way : {-1, 1}) {
        for (int cells = 1; cells <= farthest; ++cells) {
            const Box body = boxOn(waypoint.feet + Vec{way * cells * cellSide, 0}, standingSize);
            const Collider::Drop drop = collider.drop(body, 0);
            if (collider.blocks(body) || !drop.landed || drop.platform >= 0 ||
                m_level.terrain.touches(body, Ground::Spikes))
                break;
            if (cells % 2 == 0)
                found.push_back({feetOf(body), Footing::Ground,
                                 waypoint.left + static_cast<Ticks>(cells * cellSide / tuningOf(m_level).run),
                                 waypoint.deeds});
        }
    }
    return found;
}

void Route::add(const Level& playedOn, Position from, std::span<const Manoeuvre> path, Ticks after) {
    constexpr Ticks lengthOfADeed = 12;
    std::vector<std::pair<Waypoint, int>> added;
    Ticks spent = 0;
    bool isLanding = true;
    const auto note = [&](const Manoeuvre& next) {
        const Footing footing = footingOf(from.state, m_level);
        if (footing == Footing::None)
            return;
        if (Deeds deeds = deedsOf(from.state); m_deeds.empty() || m_deeds.back() != deeds) {
            m_deeds.push_back(std::move(deeds));
            spent += lengthOfADeed;
        }
        const Knight& knight = from.state.knights[0];
        for (const int near : m_level.touchables.at(knight.feet.x)) {
            if (const Thing& thing = m_level.things[near];
                thing.kind == ThingKind::Checkpoint && grown(thing.box, 2 * cellSide).overlaps(knight.box()))
                m_doneBy.try_emplace(near, m_deeds.back().done);
        }
        added.emplace_back(Waypoint{knight.feet, footing, -spent, static_cast<int>(m_deeds.size()) - 1, next},
                           knight.platform);
        if (isLanding && footing == Footing::Ground && knight.platform < 0) {
            for (const Waypoint& beside : alongTheFloor(added.back().first, from.state))
                added.emplace_back(beside, -1);
        }
    };
    for (const Manoeuvre& manoeuvre : path) {
        note(manoeuvre);
        // By the distance, since a bot may wait or dash where the search did not.
        const Vec before = from.state.knights[0].feet;
        bool hasFlown = false;
        perform(from, playedOn, manoeuvre, [&](Ticks) {
            hasFlown = hasFlown || !from.state.knights[0].grounded;
            return true;
        });
        isLanding = hasFlown;
        const Vec way = from.state.knights[0].feet - before;
        spent += static_cast<Ticks>((std::abs(way.x) + std::abs(way.y)) / tuningOf(m_level).run);
    }
    note({});
    for (auto& [waypoint, platform] : added) {
        waypoint.left += spent + after;
        (platform >= 0 ? m_rides[platform] : m_waypoints[cellAt(waypoint.feet.x)])
            .push_back(std::move(waypoint));
    }
}

std::optional<Ticks> Route::ticksTo(const Waypoint& waypoint, const State& state, Footing footing) const {
    const Knight& knight = state.knights[0];
    const Vec gap{std::abs(waypoint.feet.x - knight.feet.x), std::abs(waypoint.feet.y - knight.feet.y)};
    const bool isAlike = waypoint.footing == footing;
    const bool isUpTheLadder = footing == Footing::Ladder && gap.x < cellSide * 5 / 2;
    const Length tolerance = isUpTheLadder                           ? 2 * reachOfWaypoint * cellSide
                             : isAlike && footing != Footing::Ground ? reachOfWaypoint * cellSide
                             : isAlike                               ? std::max(cellSide, gap.x)
                                                                     : cellSide;
    const auto isBrief = [](Footing kind) { return kind == Footing::Wall || kind == Footing::Bounce; };
    if (gap.y > tolerance || (!isAlike && isBrief(waypoint.footing)) ||
        (footing == Footing::Wall && gap.x > cellSide))
        return std::nullopt;
    // Dearer than the route's own pace, so that keeping to it always pays.
    return static_cast<Ticks>((gap.x * 3 / 2 + gap.y * 2) / tuningOf(m_level).run);
}

bool Route::isInSight(const State& state, Vec feet) const {
    const Collider collider(state, m_level);
    const Vec from = state.knights[0].feet;
    const Length steps = lengthOf(feet - from) / (cellSide / 2) + 1;
    for (Length step = 1; step < steps; ++step) {
        const Vec at = from + Vec{(feet.x - from.x) * step / steps, (feet.y - from.y) * step / steps};
        if (collider.blocks(boxOn(at - Vec{0, crouchingSize.y - unit}, {cellSide / 2, 2})))
            return false;
    }
    return true;
}

std::optional<Ticks> Route::ticksLeft(const State& state) const {
    if (state.outcome == Outcome::Won)
        return 0;
    const Footing footing = footingOf(state, m_level);
    if (footing == Footing::None)
        return std::nullopt;
    std::optional<Ticks> least;
    if (const int platform = state.knights[0].platform; platform >= 0) {
        for (const Waypoint& waypoint : waypointsAt(m_rides, platform)) {
            if ((!least || waypoint.left < *least) && hasDone(state, m_deeds[waypoint.deeds]))
                least = waypoint.left;
        }
        return least;
    }
    const int column = cellAt(state.knights[0].feet.x);
    for (int near = column + reachOfWaypoint; near >= column - reachOfWaypoint; --near) {
        for (const Waypoint& waypoint : waypointsAt(m_waypoints, near)) {
            const auto way = ticksTo(waypoint, state, footing);
            if (way && (!least || waypoint.left + *way < *least) && hasDone(state, m_deeds[waypoint.deeds]) &&
                isInSight(state, waypoint.feet))
                least = waypoint.left + *way;
        }
    }
    // At the front of a view that scrolls she has no speed left for a gap.
    if (const Length ahead = state.knights[0].feet.x - state.camera.x - viewWidth * 2 / 5;
        least && m_level.settings.scroll != 0 && ahead > 0)
        *least += static_cast<Ticks>(ahead * 5 / 4 / tuningOf(m_level).run);
    return least;
}

std::vector<Manoeuvre> Route::manoeuvresNear(const Knight& knight) const {
    std::vector<Manoeuvre> found;
    const auto take = [&](const Waypoint& waypoint) {
        if (waypoint.next.lead > 0 && std::ranges::count(found, waypoint.next.withLead(1)) == 0)
            found.push_back(waypoint.next.withLead(1));
    };
    std::ranges::for_each(waypointsAt(m_rides, knight.platform), take);
    for (int near = -reachOfWaypoint; near <= reachOfWaypoint && knight.platform < 0; ++near) {
        for (const Waypoint& waypoint : waypointsAt(m_waypoints, cellAt(knight.feet.x) + near)) {
            if (std::abs(waypoint.feet.y - knight.feet.y) <= 2 * cellSide)
                take(waypoint);
        }
    }
    return found;
}

} // namespace tricade::knight
