#include "games/knight/rules/collision.h"
#include "games/knight/rules/world.h"

namespace tricade::knight {
namespace {

/// Checkpoints can be touched again, and signs only say their text; the rest is used once.
void touch(World& world, Knight& knight, int index) {
    State& state = world.state;
    const Thing& thing = world.level.things[index];
    const auto take = [&](Event::Kind kind, int points) {
        state.used[index] = true;
        knight.score += points;
        world.tell(kind, centreOf(thing.box), points);
        setOffTargets(world, index);
    };
    switch (thing.kind) {
    case ThingKind::Gem: take(Event::Kind::Gem, 1); break;
    case ThingKind::Heart:
        knight.hearts = std::min(knight.hearts + 1, world.level.settings.hearts);
        take(Event::Kind::Heart, 0);
        break;
    case ThingKind::Key:
        ++state.keysOf(thing.colour);
        take(Event::Kind::Key, 0);
        break;
    case ThingKind::Pickup:
        state.granted.add(thing.grants);
        state.pickup = index;
        state.pickedUpAt = state.clock;
        take(Event::Kind::Discovery, 0);
        break;
    case ThingKind::Secret:
        ++state.secrets;
        take(Event::Kind::Discovery, 0);
        break;
    case ThingKind::Checkpoint:
        if (std::exchange(state.checkpoint, index) != index)
            world.tell(Event::Kind::Checkpoint, centreOf(thing.box));
        break;
    case ThingKind::Exit:
        if (world.level.settings.goal == Goal::Exit)
            state.outcome = Outcome::Won;
        break;
    case ThingKind::Trigger:
    case ThingKind::Sequence:
        if (!thing.isWired)
            setOff(world, index);
        break;
    default: break;
    }
}

bool touchesFitting(const Terrain& terrain, const Knight& knight, Ground ground) {
    const Box box = knight.box();
    const Box sole{box.left + 4 * unit, box.bottom - 1, box.right - 4 * unit, box.bottom};
    return floorMod(box.bottom - 1, cellSide) >= cellSide - fittingHeight && terrain.touches(sole, ground);
}

/// The part of its cell that a fitting fills: the side that it points away from.
constexpr Box partFilledBy(const TurnedFitting& fitting) {
    return {fitting.pointing.x < 0 ? cellSide - fittingHeight : 0, 0,
            fitting.pointing.x > 0 ? fittingHeight : cellSide,
            fitting.pointing.y > 0 ? fittingHeight : cellSide};
}

void touchTurnedFittings(World& world, Knight& knight) {
    const Terrain& terrain = world.level.terrain;
    for (const TurnedFitting& fitting : turnedFittings) {
        const auto touches = [&](Ground ground) {
            return terrain.touchesPart(knight.box(), ground, partFilledBy(fitting));
        };
        const Vec way = fitting.pointing;
        const bool pressesIt =
            way.x != 0 ? knight.velocity.x * way.x <= 0 : !knight.grounded && knight.velocity.y <= 0;
        if (pressesIt && touches(fitting.spring)) {
            knight.velocity = way.x != 0 ? Vec{way.x * springSpeed, knight.velocity.y}
                                         : Vec{knight.velocity.x, springSpeed};
            knight.dashLeft = 0;
            world.tell(Event::Kind::Spring, knight.feet);
        }
        if (knight.safeLeft == 0 && touches(fitting.spikes)) {
            hurtKnight(world, knight, 1, static_cast<int>(way.x));
            knight.safeLeft = safeTicks;
            knight.velocity.y = way.y > 0 ? 0 : knight.velocity.y;
        }
    }
}

void startCrumbling(World& world, const Knight& knight) {
    if (!knight.grounded || floorMod(knight.feet.y, cellSide) != 0)
        return;
    const int row = cellAt(knight.feet.y);
    std::vector<Crumble>& crumbles = world.state.crumbles;
    for (int column = cellAt(knight.box().left); column <= cellAt(knight.box().right - 1); ++column) {
        const QPoint cell(column, row);
        if (world.level.terrain.at(column, row) == Ground::Crumbling &&
            std::ranges::find(crumbles, cell, &Crumble::cell) == crumbles.end())
            crumbles.push_back({cell});
    }
}

bool hasFallen(const Level& level, const Knight& knight) {
    const Box body = knight.box();
    return body.top > level.terrain.bounds().bottom + cellSide ||
           std::ranges::any_of(level.pits.at(knight.feet.x),
                               [&](int pit) { return contains(level.things[pit].box, centreOf(body)); });
}

/// In a self-scrolling level there is no going back, so she drops in from above the next firm ground.
Vec placeAfterFall(const World& world, const Knight& knight) {
    const Terrain& terrain = world.level.terrain;
    if (world.level.settings.scroll != 0 && world.state.checkpoint < 0) {
        for (int column = cellAt(knight.feet.x) + 2; column < cellAt(knight.feet.x) + 64; ++column) {
            for (int row = 2; row < terrain.size().height(); ++row) {
                const Vec feet = feetOf(boxOfCell(column, row - 1));
                if (terrain.at(column, row) == Ground::Solid && !terrain.blocks(boxOn(feet, standingSize)))
                    return feet;
            }
        }
    }
    return world.returnPoint();
}

} // namespace

bool hasCrumbled(const State& state, QPoint cell) {
    return std::ranges::any_of(state.crumbles, [&](const Crumble& crumble) {
        return crumble.cell == cell && crumble.age >= crumblesAfter;
    });
}

QList<int> idsUsed(const State& state, const Level& level, ThingKind kind) {
    QList<int> ids;
    for (std::size_t index = 0; index < level.things.size(); ++index) {
        if (level.things[index].kind == kind && state.used[index])
            ids << level.things[index].objectId;
    }
    return ids;
}

void placeKnight(World& world, Knight& knight, Vec feet) {
    const Collider collider(world.state, world.level);
    knight.feet = knight.was = collider.freePlace(feet, standingSize);
    knight.velocity = {};
    knight.crouching = knight.climbing = knight.sliding = false;
    knight.dashLeft = knight.wallGrace = knight.kickLeft = 0;
    knight.platform = -1;
    knight.grounded = collider.drop(knight.box(), 0).landed;
}

void touchThings(World& world, Knight& knight) {
    State& state = world.state;
    for (const int index : world.level.touchables.at(knight.feet.x)) {
        if (!state.used[index] && world.level.things[index].box.overlaps(knight.box()))
            touch(world, knight, index);
    }
    for (const int index : world.level.solids.at(knight.feet.x)) {
        const Thing& door = world.level.things[index];
        if (door.kind == ThingKind::Door && state.keysOf(door.colour) > 0 && !door.isWired &&
            !isOpen(state, world.level, index) && door.box.overlaps(grown(knight.box(), unit))) {
            --state.keysOf(door.colour);
            setDoor(world, index, true);
        }
    }
}

void touchHazards(World& world, Knight& knight) {
    const Terrain& terrain = world.level.terrain;
    const auto launch = [&](Length speed) {
        knight.velocity.y = -speed;
        knight.grounded = knight.jumping = knight.dashedInAir = knight.jumpedInAir = false;
        knight.dashLeft = knight.ledgeGrace = 0;
    };
    startCrumbling(world, knight);
    if (knight.velocity.y >= 0 && touchesFitting(terrain, knight, Ground::Spring)) {
        launch(springSpeedOf(world.level));
        world.tell(Event::Kind::Spring, knight.feet);
    }
    if (knight.safeLeft == 0 && touchesFitting(terrain, knight, Ground::Spikes)) {
        hurtKnight(world, knight, 1, -knight.facing);
        knight.safeLeft = safeTicks;
        launch(spikeBounce);
    }
    touchTurnedFittings(world, knight);
    if (hasFallen(world.level, knight)) {
        hurtKnight(world, knight, 1, 0);
        if (!knight.isAlive())
            return;
        placeKnight(world, knight, placeAfterFall(world, knight));
        knight.safeLeft = 2 * safeTicks;
        world.tell(Event::Kind::Return, centreOf(knight.box()));
        if (world.state.players == 1)
            snapCamera(world);
    }
}

void stepCrumbles(World& world) {
    State& state = world.state;
    for (Crumble& crumble : state.crumbles) {
        if (++crumble.age == crumblesAfter)
            world.tell(Event::Kind::Crumble, centreOf(boxOfCell(crumble.cell.x(), crumble.cell.y())));
    }
    std::erase_if(state.crumbles, [](const Crumble& crumble) { return crumble.age >= crumbleReturnsAfter; });
}

} // namespace tricade::knight
