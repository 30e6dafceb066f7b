#include "games/knight/rules/world.h"

namespace tricade::knight {
namespace {

/// In a self-scrolling level the view keeps the start's ground this far below its top.
constexpr Length scrollingGroundLine = 460 * unit;
constexpr Length freeGroundLine = 330 * unit;
/// She can jump this high before the view follows.
constexpr Length jumpingRoom = 130 * unit;
constexpr Length fullLead = 110 * unit;
constexpr Length leadSpeed = perSecond(200);
/// The view closes this share of its distance each tick.
constexpr Length sidewaysLag = 10;
constexpr Length verticalLag = 16;

Vec keptInside(Vec camera, const Terrain& terrain) {
    const Box bounds = terrain.bounds();
    if (!terrain.loops())
        camera.x = bounds.right < viewWidth ? (bounds.right - viewWidth) / 2
                                            : std::clamp<Length>(camera.x, 0, bounds.right - viewWidth);
    camera.y = std::min(std::max<Length>(camera.y, 0), bounds.bottom - viewHeight);
    return camera;
}

/// A room that is smaller than the view stands in its middle.
Length keptBetween(Length start, Length extent, Length low, Length high) {
    return high - low < extent ? (low + high - extent) / 2 : std::clamp(start, low, high - extent);
}

const Knight& leaderOf(const State& state) {
    return state.knights[state.knights[0].isAlive() || state.players == 1 ? 0 : 1];
}

Vec focusOf(const State& state) {
    const bool both = state.knights[0].isAlive() && state.knights[1].isAlive();
    const Vec sum = state.knights[0].feet + state.knights[1].feet;
    return (both ? Vec{sum.x / 2, sum.y / 2} : leaderOf(state).feet) +
           (state.sequence ? state.sequence->look : Vec());
}

/// Within the smallest room that she is in, unless a sequence looks elsewhere.
Vec keptInRoom(Vec camera, const World& world) {
    const Vec middle = centreOf(leaderOf(world.state).box());
    const auto area = [](const Box& box) {
        return toUnits(box.right - box.left) * toUnits(box.bottom - box.top);
    };
    const Box* room = nullptr;
    for (const int index : world.level.rooms.at(middle.x)) {
        if (const Box& box = world.level.things[index].box;
            contains(box, middle) && (!room || area(box) < area(*room)))
            room = &box;
    }
    if (room && (!world.state.sequence || world.state.sequence->look == Vec()))
        camera = {keptBetween(camera.x, viewWidth, room->left, room->right),
                  keptBetween(camera.y, viewHeight, room->top, room->bottom)};
    return keptInside(camera, world.level.terrain);
}

/// When two cannot share the view, the one who is further from the last checkpoint is joined by the other.
void gatherKnights(World& world) {
    State& state = world.state;
    auto& [first, second] = state.knights;
    const Vec apart = first.feet - second.feet;
    if (!first.isAlive() || !second.isAlive() ||
        (std::abs(apart.x) < viewWidth - 2 * cellSide && std::abs(apart.y) < viewHeight - 2 * cellSide))
        return;
    const Vec base = world.returnPoint();
    const bool firstLeads = lengthOf(first.feet - base) >= lengthOf(second.feet - base);
    if (const Knight& leader = firstLeads ? first : second; leader.grounded) {
        placeKnight(world, firstLeads ? second : first, leader.feet);
        world.tell(Event::Kind::Spawn, leader.feet);
    }
}

void scrollCamera(World& world) {
    State& state = world.state;
    // The view waits for a knight who is held up, rather than pushing her into the wall.
    Length x = state.camera.x + state.scroll;
    for (const Knight& knight : state.playing()) {
        if (knight.isAlive())
            x = std::min(x, knight.feet.x - standingSize.x);
    }
    state.camera.x = keptInside({x, 0}, world.level.terrain).x;
}

} // namespace

void chooseScroll(World& world) {
    State& state = world.state;
    const auto any = [&](auto test) {
        return std::ranges::any_of(state.playing(),
                                   [&](const Knight& knight) { return knight.isAlive() && test(knight); });
    };
    const bool halted =
        !state.begun || any([](const Knight& knight) { return knight.crouching || knight.stunLeft > 0; });
    const bool dashing = any([](const Knight& knight) { return knight.dashLeft > 0; });
    state.scroll = halted ? 0 : world.level.settings.scroll * (dashing ? 3 : 1);
}

void moveCamera(World& world) {
    State& state = world.state;

    if (world.level.settings.scroll != 0) {
        scrollCamera(world);
        return;
    }
    gatherKnights(world);
    const Knight& leader = leaderOf(state);
    if (state.players == 1 && leader.velocity.x != 0)
        state.lead = std::clamp(state.lead + signOf(leader.velocity.x) * leadSpeed, -fullLead, fullLead);
    const Vec focus = focusOf(state);
    Vec goal{focus.x + state.lead - viewWidth / 2, focus.y - freeGroundLine};
    if (!leader.grounded && !leader.climbing && !state.sequence)
        goal.y = state.camera.y < goal.y ? goal.y + leader.velocity.y * verticalLag
                                         : std::min(state.camera.y, goal.y + jumpingRoom);
    const Vec gap = keptInRoom(goal, world) - state.camera;
    state.camera = state.camera + Vec{gap.x / sidewaysLag, gap.y / verticalLag};
}

void snapCamera(World& world) {
    State& state = world.state;
    const Vec focus = focusOf(state);
    const Vec goal = world.level.settings.scroll != 0
                         ? Vec{focus.x - viewWidth / 6, world.level.start.y - scrollingGroundLine}
                         : Vec{focus.x + state.lead - viewWidth / 2, focus.y - freeGroundLine};
    state.camera = state.cameraWas =
        world.level.settings.scroll != 0 ? keptInside(goal, world.level.terrain) : keptInRoom(goal, world);
}

} // namespace tricade::knight
