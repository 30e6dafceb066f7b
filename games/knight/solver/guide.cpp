#include "games/knight/solver/guide.h"

#include "games/knight/rules/hit_shapes.h"
#include "games/knight/rules/step.h"

#include <queue>

namespace tricade::knight {
namespace {

constexpr int noWay = 100'000;
/// What a step that the cells alone cannot explain costs: they may be wrong, so it is dear but allowed.
constexpr int unlikelyStep = 12;
constexpr int worthOfMilestone = 400;
constexpr int worthOfBlow = 60;
/// Waiting this long for a wave is as good as going one cell.
constexpr Ticks ticksWorthACell = 6;
constexpr std::size_t mostStageCells = 32 << 20;

} // namespace

Guide::Guide(const Level& level, int worthOfHeart)
    : m_level(level), m_reach(level, 1), m_worthOfHeart(worthOfHeart) {
    const bool forPoints = level.settings.goal == Goal::Score;
    for (int index = 0; const Thing& thing : level.things) {
        const bool setsOff =
            (thing.kind == ThingKind::Trigger || thing.kind == ThingKind::Sequence) && !thing.targets.empty();
        const bool isFoe =
            !thing.targets.empty() &&
            (thing.kind == ThingKind::Enemy || (thing.kind == ThingKind::Spawner && thing.plan.waves > 0));
        if (thing.kind == ThingKind::Key || thing.kind == ThingKind::Door || setsOff || isFoe ||
            (forPoints && thing.kind == ThingKind::Gem))
            m_milestones.push_back(index);
        if (isFoe)
            m_foes.push_back(index);
        const bool isBoss = thing.kind == ThingKind::Enemy && level.species[thing.species].kind.boss;
        if (level.settings.goal == Goal::Exit ? thing.kind == ThingKind::Exit
                                              : level.settings.goal == Goal::Boss && isBoss)
            m_exits.push_back(index);
        ++index;
    }
}

std::uint64_t Guide::stageOf(const State& state) const {
    std::uint64_t hash = 0;
    for (const int thing : m_milestones)
        hash = state.used[thing] ? Random(hash + static_cast<std::uint64_t>(thing)).next() : hash;
    return hash;
}

bool Guide::isWorthVisiting(int index, const State& state) const {
    const Thing& thing = m_level.things[index];
    // A spawner sends waves only while she is near.
    if (thing.kind == ThingKind::Spawner &&
        std::ranges::count(state.spawnings, index, &Spawning::spawner) > 0)
        return true;
    if (state.used[index] || thing.isWired)
        return false;
    return thing.kind != ThingKind::Door || (state.keys > 0 && !thing.startsOpen);
}

std::vector<int> Guide::distancesTo(const std::vector<int>& things, const State& state, Doors doors) const {
    const QRect area = m_reach.area();
    const auto indexOf = [&](QPoint cell) { return cell.y() * area.width() + cell.x(); };
    const auto forEachCell = [&](const QRect& cells, auto visit) {
        for (int row = cells.top(); row <= cells.bottom(); ++row) {
            for (int column = cells.left(); column <= cells.right(); ++column)
                visit(QPoint(column, row));
        }
    };
    std::vector<bool> closed(m_level.terrain.cells().size());
    forEachCell(area, [&](QPoint cell) {
        closed[indexOf(cell)] = m_level.terrain.at(cell.x(), cell.y()) == Ground::Solid;
    });
    for (const int door : m_milestones) {
        if (const Thing& thing = m_level.things[door];
            doors == Doors::AsTheyAre && thing.kind == ThingKind::Door && !isDoorOpen(state, m_level, door)) {
            const QRect cells(QPoint(cellAt(thing.box.left), cellAt(thing.box.top)),
                              QPoint(cellAt(thing.box.right - 1), cellAt(thing.box.bottom - 1)));
            forEachCell(cells & area, [&](QPoint cell) { closed[indexOf(cell)] = true; });
        }
    }

    std::vector<int> distances(closed.size(), noWay);
    std::priority_queue<std::pair<int, int>, std::vector<std::pair<int, int>>, std::greater<>> open;
    const auto offer = [&](QPoint cell, int distance) {
        if (area.contains(cell) && !closed[indexOf(cell)] && distance < distances[indexOf(cell)]) {
            distances[indexOf(cell)] = distance;
            open.emplace(distance, indexOf(cell));
        }
    };
    for (const int thing : things)
        forEachCell(m_reach.cellsTouching(m_level.things[thing].box), [&](QPoint cell) { offer(cell, 0); });
    while (!open.empty()) {
        const auto [distance, index] = open.top();
        open.pop();
        const QPoint to(index % area.width(), index / area.width());
        for (const QPoint step : {QPoint(-1, 0), QPoint(1, 0), QPoint(0, -1), QPoint(0, 1)})
            offer(to + step, distance + (m_reach.leadsTo(to + step, to) ? 1 : unlikelyStep));
    }
    return distances;
}

int Guide::distanceIn(const std::vector<int>& distances, Vec feet) const {
    const QRect area = m_reach.area();
    const int row = cellAt(feet.y - 1);
    if (row > area.bottom())
        return noWay;
    return distances[std::max(row, 0) * area.width() + std::clamp(cellAt(feet.x), 0, area.right())];
}

const Guide::Stage& Guide::stageFor(const State& state) {
    const std::uint64_t key = stageOf(state);
    if (const auto known = m_stages.find(key); known != m_stages.end())
        return known->second;
    if (m_stages.size() * m_level.terrain.cells().size() > mostStageCells)
        m_stages.clear();
    Stage stage{distancesTo(m_exits, state)};
    std::vector<int> errands;
    for (const int thing : m_milestones) {
        stage.done += static_cast<int>(state.used[thing] && !m_level.things[thing].startsOpen);
        if (isWorthVisiting(thing, state))
            errands.push_back(thing);
    }
    // Under an open sky there is always an unlikely way over a door.
    const Vec feet = state.knights[0].feet;
    const int distance = distanceIn(stage.distances, feet);
    stage.isBarred = distance == noWay ||
                     distance > distanceIn(distancesTo(m_exits, state, Doors::Open), feet) + unlikelyStep;
    if (stage.isBarred && !errands.empty())
        stage.distances = distancesTo(errands, state);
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
    int cost = -m_worthOfHeart * knight.hearts;
    if (settings.goal == Goal::Survive)
        return cost - state.clock / 6 - worthOfBlow / 3 * std::min(knight.score, settings.goalScore);
    if (state.bossBeaten && settings.goal == Goal::Boss)
        return -noWay - state.tick;
    const Stage& stage = stageFor(state);
    int distance = distanceIn(stage.distances, knight.feet);
    if (settings.goal != Goal::Exit)
        distance = std::min(distance, fightEstimate(state, settings.goal == Goal::Boss));
    if (settings.goal == Goal::Score)
        return cost + std::min(distance, worthOfMilestone) - worthOfMilestone * knight.score;
    cost += wiredFightsLeft(state);
    if (stage.isBarred && settings.goal == Goal::Exit)
        distance = distanceToFoe(state).value_or(distance);
    // At the right edge of a scrolling view she has no speed left for a gap, so getting ahead of it is no
    // gain.
    if (settings.scroll != 0)
        distance += static_cast<int>(std::max<Length>(0, knight.feet.x - state.camera.x - viewWidth / 3) * 5 /
                                     4 / cellSide);
    return cost + distance - worthOfMilestone * stage.done;
}

} // namespace tricade::knight
