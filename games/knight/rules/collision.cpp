#include "games/knight/rules/collision.h"

#include "games/knight/rules/hit_shapes.h"
#include "games/knight/rules/step.h"

namespace tricade::knight {

bool Collider::blocks(const Box& box) const {
    if (m_level.terrain.blocks(box))
        return true;
    for (const int solid : m_level.solids.at(feetOf(box).x)) {
        if (m_level.things[solid].box.overlaps(box) && isInTheWay(m_state, m_level, solid))
            return true;
    }
    return !m_state.crates.empty() && hitsABody(box);
}

bool Collider::hitsABody(const Box& box) const {
    if (std::ranges::any_of(m_state.crates, [&](const Crate& crate) {
            return &crate != m_crate && crate.box().overlaps(box);
        }))
        return true;
    if (!m_crate)
        return false;
    return std::ranges::any_of(
               m_state.playing(),
               [&](const Knight& knight) { return knight.isAlive() && knight.box().overlaps(box); }) ||
           std::ranges::any_of(m_state.enemies, [&](const Enemy& enemy) {
               const Box body = boxOf(enemy, m_level);
               return enemy.health > 0 && !m_level.species[enemy.species].kind.flies && body.overlaps(box) &&
                      !body.overlaps(m_crate->box());
           });
}

bool Collider::hasGrip(const Box& box, int side, Length within) const {
    const Vec middle = centreOf(box);
    const Box hands =
        Box{box.left, middle.y - cellSide / 4, box.right, middle.y + cellSide / 4}.moved({side * within, 0});
    const Box map = m_level.terrain.bounds();
    if (hands.top < 0 || (!m_level.terrain.loops() && (hands.left < 0 || hands.right > map.right)))
        return false;
    return blocks(hands) && std::ranges::none_of(m_level.solids.at(middle.x), [&](int index) {
               const Thing& solid = m_level.things[index];
               return (solid.kind == ThingKind::Ice || solid.kind == ThingKind::Door) &&
                      solid.box.overlaps(hands) && isInTheWay(m_state, m_level, index);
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
        const Box top = platformBox(m_state, platform);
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

Vec Collider::ride(const Box& box, int platform) const {
    const Vec carry = platformStep(m_state, m_level.things[platform]);
    const Vec aside = sweep(box, {carry.x, 0});
    return aside + (carry.y > 0 ? Vec{0, drop(box.moved(aside), carry.y).distance}
                                : sweep(box.moved(aside), {0, carry.y}));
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
