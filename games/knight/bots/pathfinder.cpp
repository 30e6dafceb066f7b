#include "games/knight/bots/pathfinder.h"

#include "games/knight/solver/solver.h"

namespace tricade::knight {
namespace {

constexpr double negligibleRisk = 0.02;
/// While she is patient she waits for a better moment rather than take a greater one.
constexpr double acceptableRisk = 0.1;
/// After so many, only the route's own jumps are tried in a place.
constexpr int mostVainStudies = 6;
constexpr int mostStridesInOneWalk = 10;

constexpr std::int64_t mostTicksForTheRoute = 8'000'000;
constexpr std::int64_t fruitlessTicksForTheRoute = 1'000'000;
constexpr std::int64_t fruitlessTicksForADetour = 120'000;
constexpr std::int64_t mostTicksForScouting = 30'000;

constexpr std::array<Strategy, 2> humanStrategies{
    {{Strategy::Moves::Jumps, {200, Guide::Errands::WhenBarred}, 1},
     {Strategy::Moves::Jumps, {60, Guide::Errands::ToysAlways}, 2}}};

/// How long she takes to run that far.
Ticks ticksToRun(Length distance, Length speed, Length scroll, const Tuning& tuning) {
    const Length lacking = tuning.run - std::min(speed, tuning.run);
    return static_cast<Ticks>((distance + lacking * lacking / (2 * tuning.groundAcceleration)) /
                              std::max<Length>(1, tuning.run + scroll));
}

} // namespace

Pathfinder::Pathfinder(const Level& level, const Imagination& imagination, std::function<bool()> keepGoing)
    : m_level(level), m_imagination(imagination), m_keepGoing(std::move(keepGoing)),
      m_repertoire(Repertoire::ofJumps(level, {})),
      m_party(imagination.emptied(), humanStrategies, {}, SearchParty::Threads::One), m_route(level) {
    if (level.settings.goal == Goal::Survive)
        return;
    const auto search = [&](const Level& version, std::span<const Strategy> strategies) {
        const Quest quest{.from = startState(version),
                          .mostTicks = mostTicksForTheRoute,
                          .mostFruitlessTicks = fruitlessTicksForTheRoute,
                          .keepGoing = m_keepGoing};
        SearchResult result = SearchParty(version, strategies).search(quest);
        m_knowsAWin = result.end == SearchResult::End::Found;
        if (m_knowsAWin)
            m_route.add(version, {quest.from}, result.path, 0);
        return result.path;
    };
    const std::vector<Manoeuvre> furthest = search(imagination.emptied(), humanStrategies);
    if (!m_knowsAWin)
        search(level, strategiesFor(level));
    if (!m_knowsAWin)
        m_route.add(imagination.emptied(), {startState(imagination.emptied())}, furthest, ticksPerSecond);
}

bool Pathfinder::isRestless(const State& state) const {
    const Box near = grown(state.knights[0].box(), 12 * cellSide);
    // A plate's timer never runs out while it is pressed, and a platform that waits for her does nothing.
    const auto runsOut = [&](const Timer& timer) {
        const Thing& thing = m_level.things[timer.thing];
        const auto isNear = [&](int target) { return m_level.things[target].box.overlaps(near); };
        return thing.duration > 0 && (!thing.blinks || std::ranges::any_of(thing.targets, isNear));
    };
    const auto moves = [&](const Thing& platform) {
        return platform.slot < 0 || state.lifts[platform.slot].running ||
               state.lifts[platform.slot].failing > 0;
    };
    return std::ranges::any_of(state.timers, runsOut) || state.knights[0].platform >= 0 ||
           hasLiveEnemies(state, m_level) || !state.spawnings.empty() || m_level.settings.scroll != 0 ||
           std::ranges::any_of(state.crumbles,
                               [&](const Crumble& crumble) {
                                   return boxOfCell(crumble.cell.x(), crumble.cell.y()).overlaps(near);
                               }) ||
           std::ranges::any_of(
               state.crates, [](const Crate& crate) { return crate.feet != crate.was && !crate.grounded; }) ||
           std::ranges::any_of(m_level.platforms.at(state.knights[0].feet.x), [&](int platform) {
               return moves(m_level.things[platform]) &&
                      grown(m_level.things[platform].path.bounds(), cellSide).overlaps(near);
           });
}

std::uint64_t Pathfinder::placeOf(const State& state) const {
    const Knight& knight = state.knights[0];
    return hashOfAll({floorDiv(knight.feet.x, cellSide / 2), floorDiv(knight.feet.y, cellSide / 2),
                      knight.velocity.x / perSecond(125), static_cast<int>(footingOf(state, m_level)),
                      static_cast<std::int64_t>(m_route.stageOf(state))});
}

std::optional<Plan> Pathfinder::recall(const Position& from, Ticks left, bool isRestless) const {
    const Knight& knight = from.state.knights[0];
    const Tuning tuning = tuningOf(m_level);
    const int reach = cellAt(tuning.run * longestLead) + 1;
    std::vector<Plan> suited;
    for (auto habit = m_habits.lower_bound(cellAt(knight.feet.x) - reach);
         habit != m_habits.end() && habit->first <= cellAt(knight.feet.x) + reach; ++habit) {
        if (habit->second.platform != knight.platform)
            continue;
        Plan plan = habit->second.plan;
        const int way = knight.grounded ? plan.manoeuvre.runUp() : 0;
        const Vec gap = plan.takeOff - knight.feet;
        const bool isAhead = way == 0 ? std::abs(gap.x) <= cellSide
                                      : gap.x * way >= -cellSide / 2 &&
                                            gap.x * way <= tuning.run * (longestLead - Repertoire::stride);
        if (!isAhead || std::abs(gap.y) > std::max(cellSide, std::abs(gap.x) / 2))
            continue;
        // Wind, ice and walls spoil the sum, so then the lead that it had is tried too.
        if (way != 0 && gap.x * way <= tuning.run * plan.manoeuvre.lead)
            suited.push_back(plan);
        if (way != 0)
            plan.manoeuvre = plan.manoeuvre.withLead(
                ticksToRun(gap.x * way, knight.velocity.x * way, m_level.settings.scroll * way, tuning));
        suited.insert(suited.begin(), plan);
    }
    std::ranges::stable_sort(suited, {}, &Plan::risk);
    for (const Plan& plan : suited) {
        const Prospect prospect = m_imagination.imagine(from, plan.manoeuvre, m_route);
        // It must get her past the take-off, and not just to it.
        const Ticks needed =
            left - leastGain - (knight.grounded ? std::min(plan.manoeuvre.lead, Repertoire::stride) / 2 : 0);
        if (prospect.left.value_or(left) > needed)
            continue;
        if (auto timed =
                isRestless ? timing().recentred(from, plan, needed + leastGain, canStand(from)) : plan)
            return timed;
    }
    return std::nullopt;
}

bool Pathfinder::hasHabitNear(const Knight& knight) const {
    if (knight.platform >= 0)
        return m_platformsLeft.contains(knight.platform);
    constexpr int reach = 7;
    return std::any_of(m_habits.lower_bound(cellAt(knight.feet.x) - reach),
                       m_habits.upper_bound(cellAt(knight.feet.x) + reach), [&](const auto& entry) {
                           const Habit& habit = entry.second;
                           const Vec gap = habit.plan.takeOff - knight.feet;
                           return habit.platform < 0 && std::abs(gap.y) <= cellSide &&
                                  gap.x * habit.plan.manoeuvre.runUp() >= -cellSide / 2;
                       });
}

std::optional<Manoeuvre> Pathfinder::walkOn(const Position& from, Ticks left) const {
    const Knight& knight = from.state.knights[0];
    for (const int way : {knight.facing, -knight.facing}) {
        Prospect prospect{from};
        for (int strides = 1; strides <= mostStridesInOneWalk && !knight.climbing && knight.platform < 0;
             ++strides) {
            const Prospect before = std::move(prospect);
            prospect = m_imagination.imagine(before.end, walk(way), m_route);
            prospect.ticks += before.ticks;
            if (prospect.left.value_or(left) <= left - Repertoire::stride / 2)
                return walk(way, prospect.ticks);
            if (prospect.hurtAt || prospect.end.state.knights[0].feet == before.end.state.knights[0].feet)
                break;
        }
    }
    return std::nullopt;
}

bool Pathfinder::canStand(const Position& from) const {
    const Knight& knight = from.state.knights[0];
    if (knight.platform >= 0)
        return !m_level.things[knight.platform].falls;
    const auto blinksUnderHer = [&](int solid) {
        return m_level.things[solid].blinks && m_level.things[solid].box.overlaps(knight.box().moved({0, 1}));
    };
    if (std::ranges::any_of(m_level.solids.at(knight.feet.x), blinksUnderHer))
        return false;
    return m_level.settings.scroll == 0 &&
           (knight.climbing ||
            (knight.grounded && !m_level.terrain.touches(knight.box().moved({0, 1}), Ground::Crumbling)));
}

std::uint64_t Pathfinder::stretchOf(const State& state) const {
    const Vec feet = state.knights[0].feet;
    return hashOfAll(
        {feet.x / (4 * cellSide), feet.y / cellSide, static_cast<std::int64_t>(m_route.stageOf(state))});
}

bool Pathfinder::isFirstLook(const State& state, int way) {
    return m_studied.insert(stretchOf(state) + static_cast<std::uint64_t>(way)).second;
}

bool Pathfinder::scout(const Position& from, Ticks left, int way) {
    constexpr std::size_t mostLandings = 4;
    std::vector<Vec> tried;
    bool hasAdded = false;
    const auto tryShape = [&](const Manoeuvre& shape) {
        for (Ticks lead = 1; lead <= longestLead && shape.lead > 0 && !shape.has(towards(-way)) &&
                             tried.size() < mostLandings;
             lead += Repertoire::stride) {
            const Prospect prospect = m_imagination.imagine(from, shape.withLead(lead), m_route);
            const Vec landing = prospect.end.state.knights[0].feet;
            if (prospect.hurtAt || prospect.left || footingOf(prospect.end.state, m_level) == Footing::None ||
                std::ranges::any_of(tried, [&](Vec other) {
                    return other.y == landing.y && std::abs(other.x - landing.x) < 3 * cellSide;
                }))
                continue;
            tried.push_back(landing);
            hasAdded =
                !findWay(prospect.end, left - Repertoire::stride, mostTicksForScouting).empty() || hasAdded;
        }
    };
    for (int tier = 1; tier < Repertoire::tiers; ++tier)
        m_repertoire.forEach(from.state, footingOf(from.state, m_level), tier, tryShape);
    return hasAdded;
}

std::optional<Plan> Pathfinder::leapOver(const Position& from, Ticks left,
                                         const std::optional<Stride>& stride, Mood mood) {
    const Knight& knight = from.state.knights[0];
    const int way = stride && stride->manoeuvre.runUp() != 0 ? stride->manoeuvre.runUp() : knight.facing;
    const bool isHurried = !isRestless(from.state) || !canStand(from) || (mood == Mood::Desperate && !stride);
    // A jump that only gets her nearer to the brink is none.
    left -= 3 * leastGain;
    int& vainStudies = m_vainStudies[stretchOf(from.state)];
    auto leap = learn(from, left, way, isHurried && vainStudies < mostVainStudies);
    vainStudies += isHurried && !leap ? 1 : 0;
    if ((leap ? leap->risk > negligibleRisk : isHurried) && isFirstLook(from.state, way) &&
        (scout(from, left, way) || !isHurried))
        leap = learn(from, left, way, true);
    if (!leap || (!isHurried && ((mood == Mood::Patient && leap->risk > acceptableRisk) ||
                                 isSaferLater(from, *leap, left))))
        return std::nullopt;
    m_habits.emplace(cellAt(leap->takeOff.x), Habit{*leap, knight.platform});
    m_platformsLeft.insert(knight.platform);
    return leap;
}

bool Pathfinder::isSaferLater(const Position& from, const Plan& plan, Ticks left) const {
    if (plan.risk < negligibleRisk)
        return false;
    const Prospect waited = m_imagination.imagine(from, walk(0), m_route);
    const auto later = waited.left ? timing().tune(waited.end, plan.manoeuvre, left) : std::nullopt;
    return later && later->risk < plan.risk * 0.8;
}

std::optional<Pathfinder::Stride> Pathfinder::bestStride(const Position& from, Ticks left) const {
    std::optional<Stride> best;
    const Footing footing = footingOf(from.state, m_level);
    const auto isGood = [&] { return best && best->prospect.left <= left - Repertoire::stride * 3 / 4; };
    for (int tier = 0; tier < 2 && !best; ++tier) {
        m_repertoire.forEach(from.state, footing, tier, [&](const Manoeuvre& manoeuvre) {
            if (manoeuvre.lead > 0 || manoeuvre.ticks > Repertoire::stride || isGood())
                return;
            Prospect prospect = m_imagination.imagine(from, manoeuvre, m_route);
            if (prospect.left && *prospect.left <= left - leastGain &&
                (!best || prospect.left < best->prospect.left))
                best = {manoeuvre, std::move(prospect)};
        });
    }
    return best;
}

std::optional<Ticks> Pathfinder::troubleAhead(const Stride& first) const {
    std::optional<Stride> stride = first;
    for (int count = 1;; ++count) {
        const Ticks left = stride->prospect.left.value_or(0);
        const Position end = std::move(stride->prospect.end);
        if (count >= stridesAhead * 2 || end.state.outcome == Outcome::Won ||
            footingOf(end.state, m_level) != Footing::Ground)
            return std::nullopt;
        const bool wasWhole = stride->manoeuvre.ticks >= Repertoire::stride;
        if (count >= stridesAhead && wasWhole)
            return std::nullopt;
        stride = bestStride(end, left);
        if (!stride)
            return left;
    }
}

std::optional<Plan> Pathfinder::learn(const Position& from, Ticks left, int way, bool triesAll) const {
    const Footing footing = footingOf(from.state, m_level);
    std::vector<Manoeuvre> shapes;
    for (int tier = 1; tier < Repertoire::tiers; ++tier) {
        m_repertoire.forEach(from.state, footing, tier, [&](const Manoeuvre& shape) {
            if (shape.lead > 0)
                shapes.push_back(shape);
        });
    }
    std::ranges::stable_partition(shapes, [&](const Manoeuvre& shape) { return !shape.has(towards(-way)); });
    const std::vector<Manoeuvre> known = m_route.manoeuvresNear(from.state.knights[0]);
    shapes.resize(triesAll ? shapes.size() : std::min<std::size_t>(shapes.size(), 1));
    shapes.insert(shapes.begin() + std::min<std::ptrdiff_t>(std::ssize(shapes), 1), known.begin(),
                  known.end());
    std::optional<Plan> best;
    for (const Manoeuvre& shape : shapes) {
        if (auto plan = timing().tune(from, shape, left); plan && (!best || plan->risk < best->risk))
            best = std::move(plan);
        if (best && best->risk < negligibleRisk)
            break;
    }
    return best;
}

std::optional<Plan> Pathfinder::plan(const Position& from, Ticks left, Mood mood) {
    const Knight& knight = from.state.knights[0];
    const bool restless = isRestless(from.state);
    const std::uint64_t place = placeOf(from.state);
    if (const auto known = m_strides.find(place); known != m_strides.end() && !restless)
        return known->second ? std::optional(Plan{*known->second}) : std::nullopt;
    if (auto habit = recall(from, left, restless))
        return habit;
    const std::optional<Stride> stride = bestStride(from, left);
    auto manoeuvre = stride ? std::optional(stride->manoeuvre) : std::nullopt;
    const bool waitsForHabit = restless && mood == Mood::Patient && canStand(from) && hasHabitNear(knight);
    if (const auto trouble = waitsForHabit ? std::nullopt : stride ? troubleAhead(*stride) : left) {
        if (auto longer = walkOn(from, *trouble))
            manoeuvre = std::move(longer);
        else if (auto leap = leapOver(from, *trouble, stride, mood))
            return leap;
    }
    if (!restless)
        m_strides[place] = manoeuvre;
    return manoeuvre ? std::optional(Plan{*manoeuvre}) : std::nullopt;
}

Manoeuvre Pathfinder::pause(const Position& from) const {
    const int facing = from.state.knights[0].facing;
    constexpr Ticks soon = 4;
    const std::array options{walk(0, Repertoire::stride / 2),
                             shuffle(-facing),
                             walk(-facing),
                             jump(0, soon),
                             jump(-facing, soon),
                             jump(facing, soon)};
    const auto* safe = std::ranges::find_if(options, [&](const Manoeuvre& option) {
        return m_imagination.imagine(from, option, m_route).left.has_value();
    });
    return safe == options.end() ? options.front() : *safe;
}

std::vector<Manoeuvre> Pathfinder::detour(const Position& from, Ticks left) {
    if (m_route.ticksLeft(from.state))
        m_sticking.insert(m_party.placeOf(from.state));
    return findWay(from, left, mostTicksForTheRoute);
}

std::vector<Manoeuvre> Pathfinder::findWay(const Position& from, Ticks left, std::int64_t effort) {
    const auto arrives = [&](const State& state) {
        const auto remaining = m_route.ticksLeft(state);
        return remaining && *remaining <= left;
    };
    const Level& emptied = m_imagination.emptied();
    Position start = from;
    std::erase_if(start.state.enemies, [&](const Enemy& enemy) {
        return !isFoeAt(m_level, enemy.origin) && !isSteppingStone(m_level, enemy.species);
    });
    start.state.shots.clear();
    start.state.knights[0].hearts = m_level.settings.hearts;
    start.held = {};
    const auto endOf = [&](std::span<const Manoeuvre> path) {
        Position end = start;
        for (const Manoeuvre& manoeuvre : path)
            perform(end, emptied, manoeuvre);
        return end.state;
    };
    const auto [known, isNew] =
        m_detours.try_emplace(m_party.placeOf(from.state) + static_cast<std::uint64_t>(effort));
    if (!isNew && (known->second.empty() || arrives(endOf(known->second))))
        return known->second;
    SearchResult result = m_party.search({.from = start.state,
                                          .isGoal = arrives,
                                          .mostTicks = effort,
                                          .mostFruitlessTicks = fruitlessTicksForADetour,
                                          .keepGoing = m_keepGoing});
    if (result.end != SearchResult::End::Found)
        return {};
    if (!m_route.ticksLeft(from.state))
        m_route.add(emptied, start, result.path, m_route.ticksLeft(endOf(result.path)).value_or(0));
    return known->second = std::move(result.path);
}

} // namespace tricade::knight
