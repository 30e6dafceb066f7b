#include "games/knight/rules/collision.h"
#include "games/knight/rules/hit_shapes.h"
#include "games/knight/rules/world.h"

namespace tricade::knight {
namespace {

/// Enemies further than this outside the view are forgotten; placed ones return when their place nears again.
constexpr Length forgettingMargin = 640 * unit;
/// A 30th of a turn between the shots of a fan.
constexpr int fanSteps = 30;
/// A swoop passes this far above the knight's feet, so that crouching ducks it.
constexpr Length swoopHeight = 44 * unit;

void enterState(World& world, Enemy& enemy, int index) {
    enemy.state = index;
    enemy.stateAge = 0;
    enemy.velocity = {0, world.kindOf(enemy).flies ? 0 : enemy.velocity.y};
    enemy.from = enemy.feet;
    enemy.target = world.nearestKnight(enemy.feet).feet - Vec{0, swoopHeight};
    const EnemyState& state = world.stateOf(enemy);
    const auto draw = [&](int least, int extra) {
        return extra == 0 ? least : world.state.random.between(least, least + extra);
    };
    enemy.speed = perSecond(std::min(draw(state.speed, state.extraSpeed), fastestEnemy));
    enemy.range = draw(state.range, state.extraRange) * unit;
    const bool takesAim = state.warns || state.movement == Movement::Swoop;
    if (takesAim && enemy.target.x != enemy.feet.x)
        enemy.facing = signOf(enemy.target.x - enemy.feet.x);
}

bool applies(const World& world, const Enemy& enemy, const Transition& transition) {
    const auto distance = [&] { return lengthOf(world.nearestKnight(enemy.feet).feet - enemy.feet); };
    switch (transition.when) {
    case Condition::After: return enemy.stateAge >= ticksIn(transition.value);
    case Condition::KnightNear: return distance() <= fromUnits(transition.value);
    case Condition::KnightFar: return distance() > fromUnits(transition.value);
    case Condition::Hit: return enemy.wasHit;
    case Condition::HealthBelow: return enemy.health < transition.value;
    case Condition::Blocked: return enemy.blocked;
    }
    return false;
}

Vec turned(Vec vector, int steps, int stepsInATurn) {
    return {cosine(steps, stepsInATurn, vector.x) - sine(steps, stepsInATurn, vector.y),
            sine(steps, stepsInATurn, vector.x) + cosine(steps, stepsInATurn, vector.y)};
}

Vec shotVelocity(const Attack& attack, Vec toKnight, int facing, int index) {
    const Length speed = perSecond(attack.speed);
    const int fromMiddle = 2 * index - (attack.count - 1);
    const Length distance = std::max<Length>(1, lengthOf(toKnight));
    switch (attack.aim) {
    case Aim::Knight:
        return turned({toKnight.x * speed / distance, toKnight.y * speed / distance}, fromMiddle,
                      2 * fanSteps);
    case Aim::Ahead: return turned({facing * speed, 0}, fromMiddle, 2 * fanSteps);
    case Aim::Down: return turned({0, speed}, fromMiddle, 2 * fanSteps);
    case Aim::Ring: return turned({0, -speed}, index, attack.count);
    case Aim::Lob: break;
    }
    const Length flight = std::max<Length>(1, 2 * speed / lobGravity);
    return {std::clamp((toKnight.x + fromMiddle * cellSide * 3 / 2) / flight, -speed, speed), -speed};
}

void shoot(World& world, const Enemy& enemy, const Attack& attack) {
    const Box body = boxOf(enemy, world.level);
    // Shots that go straight ahead fly at the height of her head, if it is that tall.
    const Vec muzzle = attack.aim == Aim::Ahead
                           ? Vec{enemy.feet.x, std::max(body.top, body.bottom - 50 * unit)}
                           : centreOf(body);
    const Vec toKnight = centreOf(world.nearestKnight(muzzle).box()) - muzzle;
    for (int index = 0; index < attack.count && world.state.shots.size() < mostShots; ++index) {
        world.state.shots.push_back({muzzle, shotVelocity(attack, toKnight, enemy.facing, index),
                                     attack.aim == Aim::Lob, world.kindOf(enemy).damage});
    }
    world.tell(Event::Kind::Shoot, muzzle);
}

/// Takes a copy, because spawning may move the list of enemies.
void useAttack(World& world, const Enemy enemy) {
    const Attack& attack = world.stateOf(enemy).attack;
    const Ticks every = ticksIn(attack.every);
    if (enemy.stateAge % every != every / 2 || !boxOf(enemy, world.level).overlaps(world.state.view()))
        return;
    if (attack.kind == AttackKind::Projectile) {
        shoot(world, enemy, attack);
        return;
    }
    const int offspring = world.level.species[enemy.species].offspring[enemy.state];
    for (int index = 0; index < attack.count && offspring >= 0; ++index) {
        const Vec at =
            centreOf(boxOf(enemy, world.level)) + Vec{(2 * index + 1 - attack.count) * cellSide / 2, 0};
        if (addEnemy(world, offspring, at, enemy.facing, -1))
            world.tell(Event::Kind::Spawn, at);
    }
}

/// True if it is to go.
bool dismiss(World& world, const Enemy& enemy, std::vector<int>& beatenThings) {
    State& state = world.state;
    const Thing* origin = enemy.origin < 0 ? nullptr : &world.level.things[enemy.origin];
    const bool placed = origin && origin->kind == ThingKind::Enemy;
    const bool beaten = enemy.health <= 0 || enemy.feet.y > world.level.terrain.bounds().bottom + viewHeight;
    if (!beaten) {
        const Box kept = grown(state.view(), forgettingMargin);
        if (kept.overlaps(boxOf(enemy, world.level)) || world.kindOf(enemy).boss ||
            (placed && (origin->isWired || kept.overlaps(origin->box))))
            return false;
    }
    state.bossBeaten = state.bossBeaten || (beaten && world.kindOf(enemy).boss);
    if (placed && beaten)
        beatenThings.push_back(enemy.origin);
    else if (placed)
        state.used[enemy.origin] = false;
    else if (const auto from = std::ranges::find(state.spawnings, enemy.origin, &Spawning::spawner);
             from != state.spawnings.end())
        --from->alive;
    return true;
}

} // namespace

Enemy* addEnemy(World& world, int species, Vec feet, int facing, int origin) {
    if (world.state.enemies.size() >= mostEnemies)
        return nullptr;
    const EnemyKind& kind = world.level.species[species].kind;
    if (!kind.flies)
        feet = Collider(world.state, world.level).freePlace(feet, kind.bodySize());
    Enemy& enemy = world.state.enemies.emplace_back();
    enemy.feet = enemy.was = enemy.home = feet;
    enemy.facing = facing;
    enemy.species = species;
    enemy.origin = origin;
    enemy.health = kind.health;
    enterState(world, enemy, 0);
    return &enemy;
}

void wakeSleepers(World& world) {
    const Box near = grown(world.state.view(), wakingMargin);
    for (const int index : world.level.sleepers.at(centreOf(near).x)) {
        const Thing& thing = world.level.things[index];
        if (world.state.used[index] || thing.isWired || !thing.box.overlaps(near))
            continue;
        if (thing.kind == ThingKind::Spawner)
            startSpawner(world, index);
        else
            world.state.used[index] =
                addEnemy(world, thing.species, feetOf(thing.box), thing.facing, index) != nullptr;
    }
}

void stepEnemies(World& world) {
    // By index, and only those that were there at the start: enemies may add enemies.
    for (std::size_t index = 0, count = world.state.enemies.size(); index < count; ++index) {
        Enemy& enemy = world.state.enemies[index];
        for (const Transition& transition : world.stateOf(enemy).transitions) {
            if (applies(world, enemy, transition)) {
                enterState(world, enemy, transition.to);
                break;
            }
        }
        enemy.wasHit = false;
        enemy.flinch = std::max(0, enemy.flinch - 1);
        moveEnemy(world, enemy);
        ++enemy.stateAge;
        if (const AttackKind attack = world.stateOf(enemy).attack.kind;
            attack == AttackKind::Projectile || attack == AttackKind::Spawn)
            useAttack(world, enemy);
    }
}

void stepShots(World& world) {
    const Box kept = grown(world.state.view(), forgettingMargin / 2);
    const Collider collider(world.state, world.level);
    for (Shot& shot : world.state.shots) {
        shot.velocity.y = std::min(shot.velocity.y + (shot.falls ? lobGravity : 0), cellSide);
        shot.centre = shot.centre + shot.velocity;
        ++shot.age;
    }
    std::erase_if(world.state.shots, [&](const Shot& shot) {
        return !kept.overlaps(shot.box()) || collider.blocks(shot.box());
    });
}

void clearEnemies(World& world) {
    std::vector<int> beatenThings;
    const bool hadBeatenBoss = world.state.bossBeaten;
    std::erase_if(world.state.enemies,
                  [&](const Enemy& enemy) { return dismiss(world, enemy, beatenThings); });
    if (world.state.bossBeaten && !hadBeatenBoss) {
        world.state.shots.clear();
        std::erase_if(world.state.enemies, [](const Enemy& enemy) { return enemy.origin < 0; });
    }
    for (const int thing : beatenThings)
        setOffTargets(world, thing);
}

} // namespace tricade::knight
