#include "games/knight/rules/collision.h"
#include "games/knight/rules/hit_shapes.h"
#include "games/knight/rules/world.h"

namespace tricade::knight {
namespace {

int stageOf(const Spawning& spawning, const SpawnPlan& plan) {
    return plan.changesEvery > 0 ? spawning.age / plan.changesEvery : 0;
}

/// Each stage is a twelfth of the first pace faster, up to three times it.
Ticks intervalOf(const Spawning& spawning, const SpawnPlan& plan) {
    return std::max(1, plan.every * 12 / (12 + std::min(stageOf(spawning, plan), 24)));
}

int chooseSpecies(State& state, const Spawning& spawning, const SpawnPlan& plan) {
    const auto count = static_cast<int>(plan.species.size());
    if (plan.changesEvery == 0)
        return plan.species[state.random.below(count)];
    // From the seed alone, so that friends who share one meet the same enemies however they play.
    const int stage = stageOf(spawning, plan);
    Random cast(Random(state.seed).next() + static_cast<std::uint64_t>(stage) * 977 +
                static_cast<std::uint64_t>(spawning.spawner));
    const int known = std::min(count, 2 + stage);
    const std::array pair{cast.below(known), cast.below(known)};
    return plan.species[pair[spawning.waves % 2]];
}

Length between(Random& random, Length low, Length high) {
    return high <= low ? high : low + random.below(static_cast<int>((high - low) / unit) + 1) * unit;
}

/// So that what enters a scrolling level stands on its ground from the first.
void settle(World& world, Enemy& enemy) {
    const Collider collider(world.state, world.level);
    for (int cell = 0; cell < 32 && !enemy.grounded; ++cell) {
        const Collider::Drop drop = collider.drop(boxOf(enemy, world.level), cellSide - 1);
        enemy.feet.y += drop.distance;
        enemy.grounded = drop.landed;
    }
    enemy.was = enemy.home = enemy.from = enemy.feet;
}

void sendWave(World& world, Spawning& spawning, const Thing& spawner) {
    State& state = world.state;
    const int species = chooseSpecies(state, spawning, spawner.plan);
    const EnemyKind& kind = world.level.species[species].kind;
    const Vec size = kind.bodySize();
    for (int index = 0; index < spawner.plan.waveSize; ++index) {
        const Length highest = std::min(spawner.box.top + size.y, spawner.box.bottom);
        const Length x =
            spawner.plan.atEdge
                ? state.view().right + size.x / 2 + index * (size.x + cellSide / 2)
                : between(state.random, spawner.box.left + size.x / 2, spawner.box.right - size.x / 2);
        const Vec feet{x, between(state.random, highest, spawner.box.bottom)};
        Enemy* enemy =
            addEnemy(world, species, feet, world.nearestKnight(feet).feet.x > x ? 1 : -1, spawning.spawner);
        if (!enemy)
            break;
        ++spawning.alive;
        if (world.stateOf(*enemy).movement == Movement::Hang) {
            enemy->home.y = highest;
            enemy->velocity.y = state.random.percent(50) ? 1 : -1;
        }
        if (!spawner.plan.atEdge) {
            // Long enough to step away from one that appears on top of her.
            enemy->flinch = ticksPerSecond / 2;
            world.tell(Event::Kind::Spawn, feet - Vec{0, size.y / 2});
        } else if (!kind.flies) {
            settle(world, *enemy);
        }
    }
    ++spawning.waves;
    spawning.sinceWave = 0;
}

bool isSpent(const Spawning& spawning, const SpawnPlan& plan) {
    return plan.species.empty() || (plan.waves > 0 && spawning.waves >= plan.waves);
}

} // namespace

void startSpawner(World& world, int spawner) {
    if (world.state.used[spawner])
        return;
    world.state.used[spawner] = true;
    world.state.spawnings.push_back({spawner});
}

void stepSpawners(World& world) {
    State& state = world.state;
    for (std::size_t index = 0; index < state.spawnings.size(); ++index) {
        Spawning& spawning = state.spawnings[index];
        const int thing = spawning.spawner;
        const Thing& spawner = world.level.things[thing];
        const SpawnPlan& plan = spawner.plan;
        if (isSpent(spawning, plan) && spawning.alive == 0) {
            state.spawnings.erase(state.spawnings.begin() + static_cast<std::ptrdiff_t>(index));
            setOffTargets(world, thing);
            return;
        }
        if (isSpent(spawning, plan) ||
            (!plan.atEdge && !spawner.box.overlaps(grown(state.view(), wakingMargin))))
            continue;
        ++spawning.age;
        if ((plan.waitsForLastWave && spawning.alive > 0) ||
            ++spawning.sinceWave < intervalOf(spawning, plan))
            continue;
        if (plan.onlyWhileScrolling && state.scroll == 0)
            spawning.sinceWave = 0;
        else
            sendWave(world, spawning, spawner);
    }
}

} // namespace tricade::knight
