#include "games/knight/rules/world.h"

namespace tricade::knight {
namespace {

Vec topAfter(const Thing& platform, Ticks ticks) {
    return platform.path.at(platform.speed * ticks, platform.speed * platform.duration);
}

Lift liftAtRest(const Thing& platform) {
    const Vec top = topAfter(platform, 0);
    return {.top = top, .was = top, .running = platform.start == PlatformStart::AtOnce};
}

void stepLift(World& world, int index, Lift& lift) {
    const Thing& platform = world.level.things[index];
    const bool isRidden = std::ranges::count(world.state.playing(), index, &Knight::platform) > 0;
    lift.was = lift.top;
    if (lift.failing > 0 || (platform.falls && isRidden))
        ++lift.failing;
    if (lift.failing == liftFallsAfter)
        world.tell(Event::Kind::Crumble, lift.top);
    if (lift.failing >= liftReturnsAfter) {
        const bool isWiredOn = platform.start == PlatformStart::SetOff && lift.running;
        lift = liftAtRest(platform);
        lift.running = lift.running || isWiredOn;
    } else if (lift.failing > liftFallsAfter) {
        lift.top.y += std::min((lift.failing - liftFallsAfter) * lobGravity, fastestLiftFall);
    } else if (lift.running || (platform.start == PlatformStart::Ridden && isRidden)) {
        lift.running = true;
        ++lift.travelled;
        // Once round, so that it is back for her next try.
        if (platform.start == PlatformStart::Ridden &&
            platform.speed * lift.travelled >= platform.path.lap(platform.speed * platform.duration)) {
            lift.travelled = 0;
            lift.running = false;
        }
        lift.top = topAfter(platform, lift.travelled);
    }
}

} // namespace

Box platformBox(const State& state, const Thing& platform) {
    const Vec top = platform.slot < 0 ? topAfter(platform, state.clock) : state.lifts[platform.slot].top;
    const Length half = (platform.box.right - platform.box.left) / 2;
    return {top.x - half, top.y, top.x + half, top.y + cellSide / 2};
}

Vec platformStep(const State& state, const Thing& platform) {
    if (platform.slot >= 0)
        return state.lifts[platform.slot].top - state.lifts[platform.slot].was;
    return topAfter(platform, state.clock) - topAfter(platform, state.clock - 1);
}

void placeLifts(World& world) {
    for (const int index : world.level.lifts)
        world.state.lifts.push_back(liftAtRest(world.level.things[index]));
}

void stepLifts(World& world) {
    for (const int index : world.level.lifts)
        stepLift(world, index, world.state.lifts[world.level.things[index].slot]);
}

} // namespace tricade::knight
