#include "games/knight/solver/reach.h"

#include "games/knight/rules/step.h"

#include <deque>

namespace tricade::knight {
namespace {

Length heightOfLaunch(Length speed, const Tuning& tuning) {
    return speed * speed / (2 * tuning.risingGravity);
}

/// Her feet's cell, and the one above for even her crouching head, must be open.
bool canHoldFeet(const Terrain& terrain, QPoint cell) {
    return terrain.at(cell.x(), cell.y()) != Ground::Solid &&
           terrain.at(cell.x(), cell.y() - 1) != Ground::Solid;
}

} // namespace

Reach::Reach(const Level& level, int glideCost)
    : m_size(level.terrain.size()), m_rise(level.terrain.cells().size(), -1) {
    std::vector<std::int8_t> launch = launchHeights(level);
    if (glideCost > 0) {
        // A guide may be wrong, and is more useful without the margins that a proof needs.
        for (std::int8_t& height : launch)
            height = static_cast<std::int8_t>(std::max(0, height - quarters));
    }
    std::deque<QPoint> open;
    const auto visit = [&](QPoint cell, int rise) {
        if (level.terrain.loops())
            cell.rx() = floorMod(cell.x(), m_size.width());
        if (!area().contains(cell) || !canHoldFeet(level.terrain, cell))
            return;
        rise = std::max<int>(rise, launch[indexOf(cell)]);
        if (rise > m_rise[indexOf(cell)]) {
            m_rise[indexOf(cell)] = static_cast<std::int8_t>(rise);
            open.push_back(cell);
        }
    };
    const Vec start = startState(level).knights[0].feet;
    visit({cellAt(start.x), std::clamp(cellAt(start.y - 1), 0, m_size.height() - 1)}, 2 * quarters);
    for (; !open.empty(); open.pop_front()) {
        const QPoint cell = open.front();
        const int rise = riseAt(cell);
        for (const QPoint step : {QPoint(-1, 0), QPoint(1, 0), QPoint(0, 1)})
            visit(cell + step, std::max(0, rise - glideCost));
        if (rise >= quarters)
            visit(cell - QPoint(0, 1), rise - quarters);
    }
}

std::vector<std::int8_t> Reach::launchHeights(const Level& level) const {
    const Tuning& tuning = tuningOf(level);
    // One cell for where in its cell she starts, and one for a nudge and being knocked upwards.
    const auto inQuarters = [](Length height) {
        return static_cast<std::int8_t>(std::min<Length>(height / cellSide + 2, 30) * quarters);
    };
    const std::int8_t jump = inQuarters(heightOfLaunch(tuning.jump, tuning));
    const std::int8_t spring = inQuarters(
        heightOfLaunch(level.isClassic() ? tuning.jump * 5 / 4 : springSpeed, tuning) + cellSide / 2);
    std::vector<std::int8_t> heights(m_rise.size());
    const auto allow = [&](const QRect& cells, std::int8_t height) {
        const QRect inside = cells & area();
        for (int row = inside.top(); row <= inside.bottom(); ++row) {
            for (int column = inside.left(); column <= inside.right(); ++column)
                heights[indexOf({column, row})] = std::max(heights[indexOf({column, row})], height);
        }
    };
    for (int row = 0; row < m_size.height(); ++row) {
        for (int column = 0; column < m_size.width(); ++column) {
            const Ground ground = level.terrain.at(column, row);
            // Her body is wider than a point, so she can stand from a neighbouring column too.
            if (ground == Ground::Spring)
                allow({column - 1, row, 3, 1}, spring);
            else if (ground == Ground::Ladder)
                allow({column - 1, row - 1, 3, 3}, jump);
            else if (ground != Ground::Air && canHoldFeet(level.terrain, {column, row - 1}))
                allow({column - 1, row - 1, 3, ground == Ground::Solid ? 1 : 2}, jump);
            else if (ground != Ground::Air && ground != Ground::Solid)
                allow({column - 1, row, 3, 1}, jump);
        }
    }
    for (const Thing& thing : level.things) {
        const Length half = (thing.box.right - thing.box.left) / 2;
        if (thing.kind == ThingKind::Door)
            allow(cellsTouching({thing.box.left, thing.box.top - 1, thing.box.right, thing.box.top}), jump);
        if (thing.kind == ThingKind::Checkpoint)
            allow(cellsTouching(thing.box), jump);
        if (thing.kind == ThingKind::Platform) {
            const Box swept = thing.path.bounds();
            allow(cellsTouching({swept.left - half, swept.top - 1, swept.right + half, swept.bottom}), jump);
        }
    }
    return heights;
}

QRect Reach::cellsTouching(const Box& box) const {
    // Above the map she is counted as in its top row.
    return QRect(QPoint(cellAt(box.left - standingSize.x / 2), std::max(0, cellAt(box.top))),
                 QPoint(cellAt(box.right + standingSize.x / 2 - 1),
                        std::max(0, cellAt(box.bottom + standingSize.y - 1)))) &
           area();
}

bool isExitOutOfReach(const Level& level) {
    const auto isExit = [](const Thing& thing) { return thing.kind == ThingKind::Exit; };
    if (std::ranges::none_of(level.things, isExit))
        return true;
    // A fall in a self-scrolling level sets her down further on, wherever that may be.
    if (level.settings.scroll != 0)
        return false;
    const Reach reach(level, 0);
    const auto isReached = [&](const Thing& thing) {
        const QRect cells = reach.cellsTouching(thing.box);
        for (int row = cells.top(); row <= cells.bottom(); ++row) {
            for (int column = cells.left(); column <= cells.right(); ++column) {
                if (reach.contains({column, row}))
                    return true;
            }
        }
        return cells.isEmpty();
    };
    // A checkpoint whose foot is beyond a wall carries her through it after a fall; then nothing is proved.
    const auto carriesElsewhere = [&](const Thing& thing) {
        const Vec feet = feetOf(thing.box);
        return thing.kind == ThingKind::Checkpoint && isReached(thing) &&
               !reach.contains({cellAt(feet.x), cellAt(feet.y - 1)});
    };
    return std::ranges::none_of(level.things, [&](const Thing& thing) {
        return (isExit(thing) && isReached(thing)) || carriesElsewhere(thing);
    });
}

} // namespace tricade::knight
