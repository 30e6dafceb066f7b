#include "games/knight/rules/hit_shapes.h"
#include "games/knight/rules/world.h"

namespace tricade::knight {
namespace {

constexpr Ticks flinchTicks = 24;

/// No figure reaches further than this from its feet.
constexpr Length farthestReach = largestEnemy * unit + swordReach;

bool isGuarded(const World& world, const Enemy& enemy, const Knight& knight) {
    const Guard guard = world.stateOf(enemy).guard;
    return guard == Guard::All ||
           (guard == Guard::Front && !knight.thrusting && (knight.feet.x - enemy.feet.x) * enemy.facing > 0);
}

void strike(World& world, Knight& knight, Enemy& enemy) {
    const Vec middle = centreOf(boxOf(enemy, world.level));
    if (isGuarded(world, enemy, knight)) {
        world.tell(Event::Kind::Glance, {(middle.x + knight.feet.x) / 2, knight.feet.y - standingSize.y / 2});
        if (!knight.thrusting)
            knight.velocity.x = -knight.facing * knockBack.x;
        return;
    }
    enemy.wasHit = true;
    enemy.flinch = flinchTicks;
    if (!world.level.isClassic())
        world.state.freeze = hitFreezeTicks;
    if (--enemy.health > 0) {
        world.tell(Event::Kind::Strike, middle);
        return;
    }
    knight.score += world.kindOf(enemy).points;
    world.tell(Event::Kind::Kill, middle, world.kindOf(enemy).points);
}

bool canHurt(const World& world, const Enemy& enemy) {
    return enemy.health > 0 && enemy.flinch == 0 && world.kindOf(enemy).damage > 0 &&
           world.stateOf(enemy).attack.kind != AttackKind::None &&
           !(world.level.isClassic() && enemy.hasHurt);
}

void meetShots(World& world, Knight& knight, const Silhouette& body, const std::optional<Silhouette>& sword) {
    std::erase_if(world.state.shots, [&](const Shot& shot) {
        const Silhouette shape = Silhouette::ofEllipse(shot.box());
        if (sword && sword->meets(shape)) {
            world.tell(Event::Kind::Glance, shot.centre);
            return true;
        }
        if (knight.safeLeft > 0 || shot.damage == 0 || !body.meets(shape))
            return false;
        hurtKnight(world, knight, shot.damage, signOf(shot.velocity.x));
        return true;
    });
}

/// Whether the blade met anything.
bool strikeThings(World& world, Knight& knight, const Box& blade) {
    const Level& level = world.level;
    bool met = false;
    for (const int index : level.solids.at(knight.feet.x)) {
        const Thing& solid = level.things[index];
        // A thrust breaks only what she would land on.
        const bool isInReach =
            solid.box.overlaps(blade) && (!knight.thrusting || solid.box.top >= knight.feet.y);
        if (solid.kind == ThingKind::Breakable && !world.state.used[index] && isInReach) {
            setOff(world, index);
            met = true;
        }
    }
    const bool mayWorkLevers = !knight.struckLever;
    for (const int index : level.switches) {
        const Thing& lever = level.things[index];
        if (mayWorkLevers && lever.switchKind == SwitchKind::Lever && lever.box.overlaps(blade)) {
            strikeLever(world, index);
            knight.struckLever = met = true;
        }
    }
    if (knight.thrusting &&
        level.terrain.touchesPart(blade, Ground::Spikes, {0, cellSide - fittingHeight, cellSide, cellSide})) {
        world.tell(Event::Kind::Glance, feetOf(blade));
        met = true;
    }
    return met;
}

void bounce(World& world, Knight& knight) {
    knight.velocity.y = -tuningOf(world.level).jump;
    knight.jumping = knight.dashedInAir = knight.jumpedInAir = false;
    knight.swingLeft = knight.dashLeft = 0;
}

} // namespace

void fight(World& world, int player) {
    Knight& knight = world.state.knights[player];
    const Silhouette body = silhouetteOf(knight, world.level);
    const auto sword = swordOf(knight, world.level);
    bool bounces = sword && strikeThings(world, knight, sword->bounds()) && knight.thrusting;
    for (Enemy& enemy : world.state.enemies) {
        if (enemy.health <= 0 || std::abs(enemy.feet.x - knight.feet.x) > farthestReach)
            continue;
        const Silhouette shape = silhouetteOf(enemy, world.level);
        if (sword && enemy.struckBy[player] != knight.swings && sword->meets(shape)) {
            enemy.struckBy[player] = knight.swings;
            strike(world, knight, enemy);
            bounces = knight.thrusting;
        }
        if (!bounces && knight.safeLeft == 0 && knight.isAlive() && canHurt(world, enemy) &&
            body.meets(shape)) {
            enemy.hasHurt = true;
            hurtKnight(world, knight, world.kindOf(enemy).damage, signOf(knight.feet.x - enemy.feet.x));
        }
    }
    if (bounces && knight.stunLeft == 0)
        bounce(world, knight);
    meetShots(world, knight, body, sword);
}

void hurtKnight(World& world, Knight& knight, int damage, int away) {
    // A point is lost even from nothing: the floating "−1" is always true.
    --knight.score;
    if (!world.state.assists.endlessHearts)
        knight.hearts = std::max(0, knight.hearts - damage);
    knight.stunLeft = stunTicks;
    knight.swingLeft = 0;
    knight.dashLeft = 0;
    knight.climbing = false;
    knight.jumping = false;
    knight.kickLeft = 0;
    world.tell(Event::Kind::Hurt, centreOf(knight.box()), -1);
    if (world.level.isClassic()) {
        knight.velocity.x = 0;
        return;
    }
    knight.safeLeft = safeTicks;
    knight.velocity = {away * knockBack.x, -knockBack.y};
    knight.grounded = false;
    world.state.freeze = hitFreezeTicks;
}

} // namespace tricade::knight
