#include "games/knight/rules/collision.h"

#include "games/knight/rules/step.h"

namespace tricade::knight {

bool Collider::blocks(const Box& box) const {
    if (m_level.terrain.blocks(box))
        return true;
    return std::ranges::any_of(m_level.doors.at(feetOf(box).x), [&](int door) {
        return m_level.things[door].box.overlaps(box) && !isDoorOpen(m_state, m_level, door);
    });
}

Vec Collider::sweep(const Box& box, Vec move) const {
    if (move == Vec() || !blocks(box.moved(move)))
        return move;
    const auto along = [&](Length length) { return Vec{signOf(move.x) * length, signOf(move.y) * length}; };
    // Resting against something is by far the commonest case.
    if (blocks(box.moved(along(1))))
        return {};
    Length free = 1;
    for (Length blocked = std::abs(move.x + move.y); blocked - free > 1;) {
        const Length middle = (free + blocked) / 2;
        (blocks(box.moved(along(middle))) ? blocked : free) = middle;
    }
    return along(free);
}

Collider::Drop Collider::drop(const Box& box, Length most) const {
    // One further than asked, so that arriving exactly counts as landing.
    Drop drop{sweep(box, {0, most + 1}).y};
    const int row = cellAt(box.bottom + cellSide - 1);
    if (const Length toLedge = row * cellSide - box.bottom; toLedge < drop.distance) {
        for (int column = cellAt(box.left); column <= cellAt(box.right - 1); ++column) {
            if (m_level.terrain.isLedge(column, row) && !hasCrumbled(m_state, {column, row}))
                drop.distance = toLedge;
        }
    }
    for (const int index : m_level.platforms.at(feetOf(box).x)) {
        const Thing& platform = m_level.things[index];
        const Box top = platformBox(platform, m_state.clock);
        const Length toTop = top.top - box.bottom;
        // A rising platform may have passed her feet during this tick.
        if (box.left < top.right && top.left < box.right && toTop < drop.distance &&
            toTop >= -platform.speed - 1 && !blocks(box.moved({0, toTop})))
            drop = {toTop, true, index};
    }
    drop.landed = drop.distance <= most;
    drop.distance = std::min(drop.distance, most);
    return drop;
}

Vec Collider::walk(const Box& box, Length sideways, Length stepUp, bool grounded) const {
    Vec move = sweep(box, {sideways, 0});
    if (move.x != sideways) {
        const Vec lift = sweep(box, {0, -std::max(std::abs(sideways), stepUp)});
        const Vec over = lift + sweep(box.moved(lift), {sideways, 0});
        if (std::abs(over.x) > std::abs(move.x))
            return over + Vec{0, drop(box.moved(over), -lift.y).distance};
    }
    if (grounded && move.x != 0) {
        if (const Drop down = drop(box.moved(move), std::abs(move.x)); down.landed)
            move.y = down.distance;
    }
    return move;
}

Vec Collider::freePlace(Vec feet, Vec size) const {
    for (int index = 0; index < placesTried; ++index) {
        const Vec above{feet.x, feet.y - index * riseBetweenPlaces};
        if (!blocks(boxOn(above, size)))
            return index == 0 ? above : above + sweep(boxOn(above, size), {0, riseBetweenPlaces});
    }
    return feet;
}

} // namespace tricade::knight
