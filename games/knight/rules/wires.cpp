#include "games/knight/rules/world.h"

namespace tricade::knight {
namespace {

bool isOccupied(const State& state, const Box& place) {
    return std::ranges::any_of(
               state.playing(),
               [&](const Knight& knight) { return boxOn(knight.feet, standingSize).overlaps(place); }) ||
           std::ranges::any_of(state.crates, [&](const Crate& crate) { return crate.box().overlaps(place); });
}

void toggleDoor(World& world, int door) {
    if (!isOpen(world.state, world.level, door))
        setDoor(world, door, true);
    else if (std::erase(world.state.closingDoors, door) == 0)
        world.state.closingDoors.push_back(door);
}

void goOffOnce(World& world, int index) {
    State& state = world.state;
    const Thing& thing = world.level.things[index];
    if (thing.kind == ThingKind::Spawner)
        startSpawner(world, index);
    // Only once, so that a loop of wires through such things comes to an end.
    if (state.used[index])
        return;
    state.used[index] = true;
    if (thing.kind == ThingKind::Breakable)
        world.tell(Event::Kind::Crumble, centreOf(thing.box));
    if (thing.kind == ThingKind::Enemy) {
        addEnemy(world, thing.species, feetOf(thing.box), thing.facing, index);
        world.tell(Event::Kind::Spawn, centreOf(thing.box));
    } else if (thing.kind == ThingKind::Sequence && !state.sequence) {
        state.sequence = PlayingSequence{index};
    } else {
        setOffTargets(world, index);
    }
}

void turn(World& world, int index, bool on) {
    if (world.state.used[index] == on)
        return;
    world.state.used[index] = on;
    if (const Thing& thing = world.level.things[index]; thing.kind == ThingKind::Switch)
        world.tell(Event::Kind::Switch, centreOf(thing.box));
    setOffTargets(world, index, on);
}

void turnOnFor(World& world, int index, Ticks ticks) {
    std::vector<Timer>& timers = world.state.timers;
    if (const auto running = std::ranges::find(timers, index, &Timer::thing); running != timers.end())
        running->left = ticks;
    else
        timers.push_back({index, ticks, false});
    turn(world, index, true);
}

void pressSwitches(World& world) {
    for (const int index : world.level.switches) {
        const Thing& thing = world.level.things[index];
        if (thing.switchKind == SwitchKind::Lever || !isOccupied(world.state, treadOf(thing)))
            continue;
        if (thing.switchKind == SwitchKind::Button && thing.duration == 0)
            turn(world, index, true);
        else
            // One tick for this one, and one so that it lasts until it is pressed in the next.
            turnOnFor(world, index, std::max(thing.duration, 1) + 1);
    }
}

/// A gate looks at its wires once a tick, so a loop of them takes time instead of hanging.
void readGates(World& world) {
    for (const int index : world.level.gates) {
        const Thing& thing = world.level.things[index];
        Gate& gate = world.state.gates[thing.slot];
        const bool result = (gate.inputs >= thing.gate.needed) != thing.gate.inverts;
        if (std::exchange(gate.result, result) != result)
            world.state.timers.push_back({index, thing.duration + 1, result});
    }
}

} // namespace

Box treadOf(const Thing& button) {
    return {button.box.left, button.box.bottom - fittingHeight / 2, button.box.right, button.box.bottom};
}

void setDoor(World& world, int door, bool open) {
    world.state.used[door] = open != world.level.things[door].startsOpen;
    world.tell(Event::Kind::Door, centreOf(world.level.things[door].box));
}

void setOff(World& world, int thing, bool on) {
    State& state = world.state;
    const Thing& target = world.level.things[thing];
    switch (target.kind) {
    case ThingKind::Door:
    case ThingKind::Block: toggleDoor(world, thing); break;
    case ThingKind::Conveyor:
    case ThingKind::Wind:
    case ThingKind::Water: state.used[thing].flip(); break;
    case ThingKind::Gate:
        state.gates[target.slot].inputs += on ? 1 : target.gate.kind == GateKind::Counter ? 0 : -1;
        break;
    case ThingKind::Platform:
        if (target.start == PlatformStart::SetOff)
            state.lifts[target.slot].running = !state.lifts[target.slot].running;
        break;
    case ThingKind::Pickup:
    case ThingKind::Switch:
    case ThingKind::Crate:
    case ThingKind::Ice:
    case ThingKind::Secret: break;
    default:
        if (on)
            goOffOnce(world, thing);
    }
}

void setOffTargets(World& world, int thing, bool on) {
    for (const int target : world.level.things[thing].targets)
        setOff(world, target, on);
}

void strikeLever(World& world, int lever) {
    if (const Ticks duration = world.level.things[lever].duration; duration > 0)
        turnOnFor(world, lever, duration);
    else
        turn(world, lever, !world.state.used[lever]);
}

void stepWires(World& world) {
    State& state = world.state;
    pressSwitches(world);
    readGates(world);
    // turn() never adds a timer, so the list stays in place during the loop.
    for (Timer& timer : state.timers) {
        if (--timer.left == 0)
            turn(world, timer.thing, timer.on);
    }
    std::erase_if(state.timers, [](const Timer& timer) { return timer.left == 0; });
    std::erase_if(state.closingDoors, [&](int door) {
        if (isOccupied(state, world.level.things[door].box))
            return false;
        setDoor(world, door, false);
        return true;
    });
}

} // namespace tricade::knight
