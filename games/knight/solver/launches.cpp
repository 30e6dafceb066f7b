#include "games/knight/solver/launches.h"

#include "games/knight/rules/tuning.h"

namespace tricade::knight {
namespace {

using Allow = std::function<void(const QRect&, Length)>;

void launchesFromTerrain(const Level& level, Abilities abilities, TurnedSpikes spikes, const Allow& allow) {
    const Length jump = heightOfLaunch(tuningOf(level).jump, level, abilities);
    const bool climbsWalls = abilities.has(Ability::WallJump);
    for (int row = 0; row < level.terrain.size().height(); ++row) {
        for (int column = 0; column < level.terrain.size().width(); ++column) {
            const Ground ground = level.terrain.at(column, row);
            if (ground == Ground::Air || ground == Ground::FalseWall ||
                (spikes == TurnedSpikes::Ignored && isTurnedSpikes(ground)))
                continue;
            // Her body is wider than a point, so she can stand from a neighbouring column too.
            if (ground == Ground::Spring)
                allow({column - 1, row, 3, 1},
                      std::max(jump, heightOfLaunch(springSpeedOf(level), level, abilities) + cellSide / 2));
            else if (ground == Ground::Ladder)
                allow({column - 1, row - 1, 3, 3}, jump);
            else if (canHoldFeet(level.terrain, {column, row - 1}))
                allow({column - 1, row - 1, 3, ground == Ground::Solid ? 1 : 2}, jump);
            else if (ground != Ground::Solid || climbsWalls)
                allow({column - 1, row, 3, 1}, jump);
            if (ground == Ground::Spikes)
                allow({column - 1, row, 3, 1}, heightOfLaunch(spikeBounce, level, abilities));
        }
    }
}

void launchesFromThings(const Level& level, Abilities abilities, const Allow& allow) {
    const Length speed = tuningOf(level).jump;
    const Length jump = heightOfLaunch(speed, level, abilities);
    const auto fromTop = [&](const Box& box) {
        const QRect cells = feetTouching({box.left, box.top - 1, box.right, box.top});
        allow({cells.topLeft(), QSize(cells.width(), 1)}, jump);
    };
    for (const Thing& thing : level.things) {
        const Box& box = thing.box;
        if (isFixedSolid(thing.kind))
            fromTop(box);
        if (thing.kind == ThingKind::Water)
            allow(feetTouching(box), jump);
        if (thing.kind == ThingKind::Wind && thing.push.y < 0)
            allow(feetTouching(box), heightOfLaunch(-thing.push.y, level, abilities) + cellSide);
        if ((thing.kind == ThingKind::Enemy || thing.kind == ThingKind::Spawner) &&
            abilities.has(Ability::DownThrust))
            allow(feetTouching(grown(box, cellSide)), jump);
        if (thing.kind == ThingKind::Platform) {
            const Box swept = thing.path.bounds();
            const Length half = (box.right - box.left) / 2;
            const Length lowest = std::max(
                swept.bottom, thing.falls ? level.terrain.bounds().bottom + 4 * cellSide : swept.bottom);
            QRect cells = feetTouching({swept.left - half, swept.top - 1, swept.right + half, lowest});
            cells.setBottom(std::max(cells.top(), cellAt(lowest - 1)));
            allow(cells, jump);
        }
    }
}

} // namespace

QRect feetTouching(const Box& box) {
    return {QPoint(cellAt(box.left - standingSize.x / 2), std::max(0, cellAt(box.top))),
            QPoint(cellAt(box.right + standingSize.x / 2 - 1),
                   std::max(0, cellAt(box.bottom + standingSize.y - 1)))};
}

Length heightOfLaunch(Length speed, const Level& level, Abilities abilities) {
    const Tuning tuning = tuningOf(level);
    Length height = riseFrom(speed, tuning);
    if (abilities.has(Ability::DoubleJump))
        height += riseFrom(doubleJumpOf(tuning), tuning);
    if (abilities.has(Ability::EightWayDash))
        height += tuning.dashTicks * std::max(tuning.dash, tuning.run) + riseFrom(tuning.run, tuning);
    return height;
}

void forEachLaunch(const Level& level, Abilities abilities, TurnedSpikes spikes, const Allow& allow) {
    launchesFromTerrain(level, abilities, spikes, allow);
    launchesFromThings(level, abilities, allow);
}

} // namespace tricade::knight
