#include "games/knight/rules/collision.h"
#include "games/knight/rules/hit_shapes.h"
#include "games/knight/rules/surroundings.h"
#include "games/knight/rules/world.h"

#include <QVarLengthArray>

namespace tricade::knight {
namespace {

constexpr Length fastestCrateFall = perSecond(700);

Crate crateAtHome(const Thing& thing) {
    Crate crate;
    crate.feet = crate.was = feetOf(thing.box);
    crate.size = {
        std::clamp(thing.box.right - thing.box.left - crateSlack, cellSide / 2, largestEnemy * unit),
        std::clamp(thing.box.bottom - thing.box.top, cellSide / 2, largestEnemy * unit)};
    return crate;
}

void crushEnemies(World& world, const Box& landing) {
    for (Enemy& enemy : world.state.enemies) {
        const Box body = boxOf(enemy, world.level);
        if (enemy.health <= 0 || world.kindOf(enemy).boss || world.stateOf(enemy).guard == Guard::All ||
            !body.overlaps(landing))
            continue;
        enemy.health = 0;
        world.state.knights[0].score += world.kindOf(enemy).points;
        world.tell(Event::Kind::Kill, centreOf(body), world.kindOf(enemy).points);
    }
}

/// Moves it by what `way` gives, and those who stand on it too.
template <class Way>
void carry(World& world, Crate& crate, Length mostRise, Way way) {
    const Collider collider(world.state, world.level);
    QVarLengthArray<Knight*, mostPlayers> riders;
    for (Knight& knight : world.state.playing()) {
        if (knight.isAlive() && knight.grounded && knight.box().moved({0, 1}).overlaps(crate.box()))
            riders << &knight;
    }
    // Out of its way first, and set down on it again afterwards.
    for (Knight* rider : riders)
        rider->feet = rider->feet + collider.sweep(rider->box(), {0, -mostRise});
    const Vec move = way();
    crate.feet = crate.feet + move;
    for (Knight* rider : riders) {
        rider->feet = rider->feet + collider.sweep(rider->box(), {move.x, 0});
        rider->feet.y += collider.drop(rider->box(), std::max<Length>(0, mostRise + move.y)).distance;
    }
}

void stepCrate(World& world, Crate& crate, const Thing& thing) {
    const Collider collider(world.state, world.level, &crate);
    if (crate.platform >= 0)
        carry(world, crate, world.level.things[crate.platform].speed + 1,
              [&] { return collider.ride(crate.box(), crate.platform); });
    const Surroundings around = surroundingsOf(world.state, world.level, crate.box(), crate.grounded);
    if (around.belt != 0)
        carry(world, crate, std::abs(around.belt),
              [&] { return collider.walk(crate.box(), around.belt, 0, true); });
    if (around.inWater) {
        crate.velocity.y = 0;
        crate.grounded = around.atSurface;
        crate.platform = -1;
        if (!around.atSurface)
            carry(world, crate, sinkSpeed, [&] { return collider.sweep(crate.box(), {0, -sinkSpeed}); });
        return;
    }
    crate.velocity.y = std::min(crate.velocity.y + enemyGravity, fastestCrateFall);
    if (!crate.grounded)
        crushEnemies(world, crate.box().moved({0, crate.velocity.y + 1}));
    const Collider::Drop drop = collider.drop(crate.box(), crate.velocity.y);
    crate.feet.y += drop.distance;
    if (drop.landed && crate.velocity.y > fastestCrateFall / 3)
        world.tell(Event::Kind::Land, crate.feet);
    crate.grounded = drop.landed;
    crate.platform = drop.platform;
    if (drop.landed)
        crate.velocity.y = 0;
    if (const Length bottom = world.level.terrain.bounds().bottom + 2 * cellSide; crate.box().top > bottom) {
        crate.feet.y = bottom + crate.size.y;
        if (const Crate fresh = crateAtHome(thing); !collider.blocks(fresh.box())) {
            crate = fresh;
            world.tell(Event::Kind::Spawn, centreOf(crate.box()));
        }
    }
}

} // namespace

void placeCrates(World& world) {
    for (const int index : world.level.crates) {
        Crate crate = crateAtHome(world.level.things[index]);
        crate.feet = crate.was = Collider(world.state, world.level).freePlace(crate.feet, crate.size);
        world.state.crates.push_back(crate);
    }
}

void stepCrates(World& world) {
    const Box near = grown(world.state.view(), viewWidth);
    for (const int index : world.level.crates) {
        const Thing& thing = world.level.things[index];
        if (Crate& crate = world.state.crates[thing.slot];
            !crate.grounded || crate.platform >= 0 || crate.box().overlaps(near))
            stepCrate(world, crate, thing);
    }
}

Length pushCrate(World& world, const Box& pusher, int side) {
    for (Crate& crate : world.state.crates) {
        if (!crate.grounded || !crate.box().overlaps(pusher.moved({side, 0})))
            continue;
        const Vec move =
            Collider(world.state, world.level, &crate).walk(crate.box(), side * pushSpeed, 0, true);
        crate.feet = crate.feet + move;
        return move.x;
    }
    return 0;
}

} // namespace tricade::knight
