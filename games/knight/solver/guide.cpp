#include "games/knight/solver/guide.h"

#include "games/knight/rules/step.h"

namespace tricade::knight {
namespace {

constexpr int noWay = Distances::noWay;
constexpr int worthOfMilestone = 400;
/// Little, or the search would try every way of not letting it run out.
constexpr int worthOfTimedSwitch = 20;
constexpr int worthOfBlow = 60;
/// Of a crate's coming a cell nearer to its plate.
constexpr int worthOfPush = 6;
/// Waiting this long for a wave is as good as going one cell.
constexpr Ticks ticksWorthACell = 6;
constexpr std::size_t mostStageCells = 8 << 20;

} // namespace

Guide::Guide(const Level& level, Taste taste, std::span<const Mark> avoided, std::optional<Box> destination)
    : m_level(level), m_goal(destination ? Goal::Exit : level.settings.goal), m_taste(taste),
      m_surveyor(level, avoided) {
    for (int index = 0; index < std::ssize(level.things); ++index) {
        if (std::ranges::count(avoided, index, &Mark::thing) == 0)
            classify(index);
    }
    if (destination)
        m_exits = {*destination};
}

void Guide::classify(int index) {
    using enum ThingKind;
    const Thing& thing = m_level.things[index];
    const bool setsOff =
        !thing.targets.empty() && thing.kind != Gate && (thing.kind != Spawner || thing.plan.waves > 0);
    if (setsOff && thing.needsACrate())
        m_plates.push_back(index);
    else if (setsOff || thing.kind == Key || thing.kind == Door || thing.kind == Pickup ||
             (m_goal == Goal::Score && thing.kind == Gem))
        m_milestones.push_back(index);
    if (setsOff && (thing.kind == Enemy || thing.kind == Spawner))
        m_foes.push_back(index);
    const bool isToggled =
        thing.kind == Block || thing.kind == Wind || thing.kind == Water || thing.kind == Conveyor;
    if ((!m_milestones.empty() && m_milestones.back() == index) ||
        (thing.isWired && isToggled && !thing.blinks) || thing.kind == Breakable)
        m_changeables.push_back(index);
    const bool isBoss = thing.kind == Enemy && m_level.species[thing.species].kind.boss;
    if (m_goal == Goal::Exit ? thing.kind == Exit : m_goal == Goal::Boss && isBoss)
        m_exits.push_back(thing.box);
}

std::uint64_t Guide::deedsOf(const State& state) const {
    std::uint64_t hash = 0;
    for (const int thing : m_changeables)
        hash = state.used[thing] ? Random(hash + static_cast<std::uint64_t>(thing)).next() : hash;
    return hash;
}

std::uint64_t Guide::cratesOf(const State& state) {
    std::uint64_t hash = 0;
    for (const Crate& crate : state.crates)
        hash = Random(hash + static_cast<std::uint64_t>(cellAt(crate.feet.x) * std::int64_t{65'536} +
                                                        cellAt(crate.feet.y - 1)))
                   .next();
    return hash;
}

bool Guide::isProgress(int index, const State& state) const {
    const Thing& thing = m_level.things[index];
    // What a switch opens may have to be shut again.
    const bool mayBeUndone = thing.kind == ThingKind::Door ? thing.isWired && !m_level.switches.empty()
                                                           : thing.switchKind == SwitchKind::Lever &&
                                                                 m_taste.errands != Errands::ToysAlways;
    return state.used[index] && !thing.startsOpen && !mayBeUndone;
}

bool Guide::isWorthVisiting(int index, const State& state) const {
    const Thing& thing = m_level.things[index];
    // A spawner sends waves only while she is near.
    if (thing.kind == ThingKind::Spawner &&
        std::ranges::count(state.spawnings, index, &Spawning::spawner) > 0)
        return true;
    if (state.used[index] || thing.isWired)
        return false;
    return thing.kind != ThingKind::Door || (state.keysOf(thing.colour) > 0 && !thing.startsOpen);
}

const Crate* Guide::crateFor(int plate, const State& state) const {
    const Vec place = feetOf(m_level.things[plate].box);
    const auto nearest = std::ranges::min_element(
        state.crates, {}, [&](const Crate& crate) { return lengthOf(crate.feet - place); });
    return nearest == state.crates.end() ? nullptr : &*nearest;
}

int Guide::pushesLeft(const State& state) const {
    Length way = 0;
    for (const int plate : m_plates) {
        const Thing& thing = m_level.things[plate];
        if (const Crate* crate = crateFor(plate, state); crate && !crate->box().overlaps(treadOf(thing)))
            way += lengthOf(crate->feet - feetOf(thing.box)) + 4 * cellSide;
    }
    return static_cast<int>(worthOfPush * way / cellSide);
}

std::vector<Box> Guide::errandsIn(const State& state, bool onlyToys) const {
    std::vector<Box> errands;
    std::vector<Box> timed;
    for (const int index : m_milestones) {
        const Thing& thing = m_level.things[index];
        const bool countsAsToy =
            isToy(thing.kind) || (thing.kind == ThingKind::Gem && !thing.targets.empty());
        if (isWorthVisiting(index, state) && (countsAsToy || !onlyToys))
            (thing.duration > 0 ? timed : errands)
                .push_back(thing.kind == ThingKind::Switch ? treadOf(thing) : thing.box);
    }
    for (const int plate : m_plates) {
        const Thing& thing = m_level.things[plate];
        if (const Crate* crate = crateFor(plate, state); crate && !crate->box().overlaps(treadOf(thing))) {
            const Length behind =
                signOf(crate->feet.x - feetOf(thing.box).x) * (crate->size.x / 2 + cellSide / 2);
            errands.push_back(boxOn(crate->feet + Vec{behind, -cellSide * 2}, {2, 2}));
        }
    }
    // A timed switch is an errand again as soon as it runs out, and would draw her back from all the others.
    if (errands.empty() || m_taste.errands == Errands::ToysAlways)
        errands.insert(errands.end(), timed.begin(), timed.end());
    return errands;
}

const Guide::Stage& Guide::stageFor(const State& state) {
    // Crates change the way only where one is wanted on a plate.
    const std::uint64_t key =
        deedsOf(state) + (m_plates.empty() ? 0 : cratesOf(state)) + state.granted.bits();
    if (const auto known = m_stages.find(key); known != m_stages.end())
        return known->second;
    if (m_stages.size() * m_level.terrain.cells().size() > mostStageCells)
        m_stages.clear();
    if (m_ideal.cells.empty())
        m_ideal = m_surveyor.idealDistancesTo(m_exits);
    Stage stage{m_surveyor.distancesTo(m_exits, state)};
    for (const int thing : m_milestones)
        stage.worth += !isProgress(thing, state)            ? 0
                       : m_level.things[thing].duration > 0 ? worthOfTimedSwitch
                                                            : worthOfMilestone;
    // Under an open sky there is always an unlikely way over a door.
    const int distance = stage.distances.from(state, m_level);
    stage.isBarred =
        distance == noWay || distance > m_ideal.from(state, m_level) + Distances::unlikelyStep / 2;
    const bool hasExit = m_ideal.from(state, m_level) < noWay;
    const std::vector<Box> errands =
        m_taste.errands == Errands::Never ? std::vector<Box>() : errandsIn(state, !stage.isBarred);
    if (errands.empty() && stage.isBarred && hasExit) {
        // With nothing left to do, she waits where the way is barred.
        stage.distances = m_ideal;
        stage.beyondFight = m_ideal.from(state, m_level);
    } else if (!errands.empty() && (stage.isBarred || m_taste.errands == Errands::ToysAlways)) {
        if (Distances toErrands = m_surveyor.distancesTo(errands, state);
            stage.isBarred || toErrands.from(state, m_level) < noWay) {
            // From the errand itself, so that doing it does not seem to set her back.
            const int left = m_ideal.from(toErrands.goalNearestTo(state.knights[0].feet));
            stage.beyond = left < noWay ? left : 0;
            stage.distances = std::move(toErrands);
        }
    }
    return m_stages.emplace(key, std::move(stage)).first->second;
}

/// How far the nearest enemy worth striking is, and the blows that bosses can still take.
int Guide::fightEstimate(const State& state, bool forBoss) const {
    int nearest = noWay;
    for (const Enemy& enemy : state.enemies) {
        const EnemyKind& kind = m_level.species[enemy.species].kind;
        if (forBoss ? !kind.boss : kind.points == 0)
            continue;
        const auto cells = static_cast<int>(lengthOf(enemy.feet - state.knights[0].feet) / cellSide);
        nearest = std::min(
            nearest, cells - (forBoss ? worthOfMilestone + worthOfBlow * (kind.health - enemy.health) : 0));
    }
    return nearest;
}

std::optional<int> Guide::distanceToFoe(const State& state) const {
    std::optional<int> nearest;
    for (const Enemy& enemy : state.enemies) {
        const auto cells = static_cast<int>(lengthOf(enemy.feet - state.knights[0].feet) / cellSide);
        if (std::ranges::binary_search(m_foes, enemy.origin))
            nearest = std::min(cells, nearest.value_or(cells));
    }
    return nearest;
}

int Guide::wiredFightsLeft(const State& state) const {
    std::int64_t blows = 0;
    std::int64_t wait = 0;
    for (const Enemy& enemy : state.enemies)
        blows += std::ranges::binary_search(m_foes, enemy.origin) ? enemy.health : 0;
    for (const int index : m_foes) {
        const Thing& foe = m_level.things[index];
        const auto running = std::ranges::find(state.spawnings, index, &Spawning::spawner);
        if (state.used[index] && running == state.spawnings.end())
            continue;
        const Spawning spawning = running == state.spawnings.end() ? Spawning() : *running;
        const std::int64_t waves = foe.kind == ThingKind::Enemy ? 0 : foe.plan.waves - spawning.waves;
        int toughest = 0;
        for (const int species : foe.plan.species)
            toughest = std::max(toughest, m_level.species[species].kind.health);
        blows += foe.kind == ThingKind::Enemy ? m_level.species[foe.species].kind.health
                                              : waves * foe.plan.waveSize * toughest;
        wait += waves > 0 ? waves * foe.plan.every - spawning.sinceWave : 0;
    }
    return static_cast<int>(
        std::min<std::int64_t>(worthOfBlow * blows + wait / ticksWorthACell, 10'000LL * noWay));
}

int Guide::estimate(const State& state) {
    const Settings& settings = m_level.settings;
    const Knight& knight = state.knights[0];
    int cost = -m_taste.worthOfHeart * knight.hearts;
    if (m_goal == Goal::Survive)
        return cost - state.clock / 6 - worthOfBlow / 3 * std::min(knight.score, settings.goalScore);
    if (state.bossBeaten && m_goal == Goal::Boss)
        return -noWay - state.tick;
    const Stage& stage = stageFor(state);
    int distance = stage.distances.from(state, m_level);
    if (m_goal != Goal::Exit)
        distance = std::min(distance, fightEstimate(state, m_goal == Goal::Boss));
    if (m_goal == Goal::Score)
        return cost + std::min(distance, worthOfMilestone) - worthOfMilestone * knight.score;
    cost += wiredFightsLeft(state) + pushesLeft(state) + stage.beyond;
    for (const Timer& timer : state.timers)
        cost += stage.isBarred && m_level.things[timer.thing].kind == ThingKind::Gate &&
                        !m_level.things[timer.thing].blinks
                    ? timer.left / ticksWorthACell
                    : 0;
    if (const auto toFoe = stage.isBarred && m_goal == Goal::Exit ? distanceToFoe(state) : std::nullopt)
        distance = *toFoe + stage.beyondFight;
    // At the right edge of a scrolling view she has no speed left for a gap, so getting ahead of it is no
    // gain.
    if (settings.scroll != 0)
        distance += static_cast<int>(std::max<Length>(0, knight.feet.x - state.camera.x - viewWidth / 3) * 5 /
                                     4 / cellSide);
    return cost + distance - stage.worth;
}

} // namespace tricade::knight
