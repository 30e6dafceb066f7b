#include "games/knight/solver/reach.h"

#include "games/knight/rules/collision.h"
#include "games/knight/rules/step.h"

#include <deque>

namespace tricade::knight {
namespace {

/// A fall counts only once her head is a cell below the map, so her feet have this many rows there.
constexpr int rowsBelowMap = 4;

/// In cells.
constexpr Length highestLaunch = 30;

Length heightOfLaunch(Length speed, const Tuning& tuning) {
    return speed * speed / (2 * tuning.risingGravity);
}

/// Her feet's cell, and the one above for even her crouching head, must be open.
bool canHoldFeet(const Terrain& terrain, QPoint cell) {
    return terrain.at(cell.x(), cell.y()) != Ground::Solid &&
           terrain.at(cell.x(), cell.y() - 1) != Ground::Solid;
}

} // namespace

std::optional<std::size_t> Reach::indexOf(QPoint cell) const {
    const int column = m_loops ? floorMod(cell.x(), m_size.width()) : cell.x();
    if (column < 0 || column >= m_size.width())
        return std::nullopt;
    return static_cast<std::size_t>(std::clamp(cell.y(), 0, m_rows - 1)) * m_size.width() + column;
}

template <class Visit>
void Reach::forEachIndex(const QRect& cells, Visit visit) const {
    const int left = m_loops ? cells.left() : std::max(cells.left(), 0);
    const int right = std::min(cells.right(), left + m_size.width() - 1);
    const int bottom = std::clamp(cells.bottom(), 0, m_rows - 1);
    for (int row = std::clamp(cells.top(), 0, m_rows - 1); row <= bottom; ++row) {
        for (int column = left; column <= right; ++column) {
            if (const auto index = indexOf({column, row}))
                visit(*index);
        }
    }
}

Reach::Reach(const Level& level, int glideCost, Abilities abilities)
    : m_size(level.terrain.size()), m_rows(m_size.height() + (glideCost == 0 ? rowsBelowMap : 0)),
      m_loops(level.terrain.loops()), m_glideCost(glideCost), m_abilities(abilities),
      m_launch(static_cast<std::size_t>(m_rows) * m_size.width(),
               glideCost == 0 && mayFly(level) ? quarters : 0),
      m_rise(m_launch.size(), -1) {
    allowLaunchesFromTerrain(level);
    allowLaunchesFromThings(level);
    if (glideCost > 0) {
        // A guide may be wrong, and is more useful without the margins that a proof needs.
        for (std::int8_t& height : m_launch)
            height = static_cast<std::int8_t>(std::max(0, height - quarters));
        const Vec start = startState(level).knights[0].feet;
        spread(level, {cellAt(start.x), cellAt(start.y - 1)}, 2 * quarters);
        return;
    }
    spreadFromPlacing(level, level.start);
    // After a fall she is set down at the foot of a checkpoint, which may lie beyond a wall.
    std::vector<const Thing*> untouched;
    for (const Thing& thing : level.things) {
        if (thing.kind == ThingKind::Checkpoint)
            untouched.push_back(&thing);
    }
    const auto leadsOn = [&](const Thing* checkpoint) {
        const bool isTouched = touches(checkpoint->box);
        if (isTouched)
            spreadFromPlacing(level, feetOf(checkpoint->box));
        return isTouched;
    };
    while (std::erase_if(untouched, leadsOn) > 0) {
    }
}

void Reach::spread(const Level& level, QPoint from, int rise) {
    std::deque<QPoint> open;
    const auto visit = [&](QPoint cell, int left) {
        cell = {m_loops ? floorMod(cell.x(), m_size.width()) : cell.x(), std::clamp(cell.y(), 0, m_rows - 1)};
        const auto index = indexOf(cell);
        if (!index || !canHoldFeet(level.terrain, cell))
            return;
        left = std::max<int>(left, m_launch[*index]);
        if (left > m_rise[*index]) {
            m_rise[*index] = static_cast<std::int8_t>(left);
            open.push_back(cell);
        }
    };
    // A blow lifts her by less than a cell, and she falls further than that before the next can.
    const int afterFalling = m_glideCost == 0 ? quarters : 0;
    for (visit(from, rise); !open.empty(); open.pop_front()) {
        const QPoint cell = open.front();
        const int left = m_rise[indexOf(cell).value_or(0)];
        for (const int side : {-1, 1})
            visit(cell + QPoint(side, 0), std::max(0, left - m_glideCost));
        visit(cell + QPoint(0, 1), std::max(afterFalling, left - m_glideCost));
        if (left >= quarters)
            visit(cell - QPoint(0, 1), left - quarters);
    }
}

void Reach::spreadFromPlacing(const Level& level, Vec feet) {
    // She may have just left a platform, and so have a jump left.
    const std::int8_t rise = launchOf(heightOf(tuningOf(level).jump, level));
    for (int tries = 0; tries < Collider::placesTried; ++tries) {
        const Box body = boxOn({feet.x, feet.y - tries * Collider::riseBetweenPlaces}, standingSize);
        if (level.terrain.blocks(body))
            continue;
        spread(level, {cellAt(feet.x), cellAt(body.bottom - 1)}, rise);
        // A door may be open or shut by then, and a crate anywhere.
        if (level.crates.empty() && std::ranges::none_of(level.solids.at(feet.x), [&](int door) {
                return level.things[door].box.overlaps(body);
            }))
            return;
    }
    m_mayBeAnywhere = m_mayBeAnywhere || level.terrain.blocks(boxOn(feet, standingSize));
}

std::int8_t Reach::launchOf(Length height) {
    // One cell for where in its cell she starts, and one for a nudge and being knocked upwards.
    return static_cast<std::int8_t>(std::min<Length>(height / cellSide + 2, highestLaunch) * quarters);
}

Length Reach::heightOf(Length speed, const Level& level) const {
    const Tuning tuning = tuningOf(level);
    Length height = heightOfLaunch(speed, tuning);
    if (m_abilities.has(Ability::DoubleJump))
        height += heightOfLaunch(tuning.jump, tuning);
    if (m_abilities.has(Ability::EightWayDash))
        height += tuning.dashTicks * tuning.dash +
                  heightOfLaunch(std::max(tuning.run, tuning.dash), tuning) * (m_glideCost == 0 ? 1 : 0);
    return height;
}

bool Reach::mayFly(const Level& level) const {
    const Tuning tuning = tuningOf(level);
    return m_abilities.hasAnyOf({Ability::WallJump, Ability::DownThrust}) || !level.crates.empty() ||
           heightOf(std::max(tuning.jump, springSpeedOf(level)), level) > (highestLaunch - 3) * cellSide ||
           // Blow after blow can lift a hero who is light enough.
           heightOfLaunch(knockBack.y, tuning) >= cellSide;
}

void Reach::allow(const QRect& cells, Length height) {
    forEachIndex(cells, [&, launch = launchOf(height)](std::size_t index) {
        m_launch[index] = std::max(m_launch[index], launch);
    });
}

void Reach::allowLaunchesFromTerrain(const Level& level) {
    const Length speed = tuningOf(level).jump;
    const Length jump = heightOf(speed, level) + (level.crates.empty() ? 0 : cellSide);
    const bool climbsWalls = m_abilities.has(Ability::WallJump);
    for (int row = 0; row < m_size.height(); ++row) {
        for (int column = 0; column < m_size.width(); ++column) {
            const Ground ground = level.terrain.at(column, row);
            if (ground == Ground::Air || ground == Ground::FalseWall)
                continue;
            // Her body is wider than a point, so she can stand from a neighbouring column too.
            if (ground == Ground::Spring)
                allow({column - 1, row, 3, 1},
                      std::max(jump, heightOf(springSpeedOf(level), level) + cellSide / 2));
            else if (ground == Ground::Ladder)
                allow({column - 1, row - 1, 3, 3}, jump);
            else if (canHoldFeet(level.terrain, {column, row - 1}))
                allow({column - 1, row - 1, 3, ground == Ground::Solid ? 1 : 2}, jump);
            else if (ground != Ground::Solid || climbsWalls)
                allow({column - 1, row, 3, 1}, jump);
            if (ground == Ground::Spikes)
                allow({column - 1, row, 3, 1}, heightOf(spikeBounce, level));
        }
    }
}

void Reach::allowLaunchesFromThings(const Level& level) {
    const Length speed = tuningOf(level).jump;
    const Length jump = heightOf(speed, level);
    for (const Thing& thing : level.things) {
        const Box& box = thing.box;
        if (isFixedSolid(thing.kind))
            allow(feetTouching({box.left, box.top - 1, box.right, box.top}), jump);
        if (thing.kind == ThingKind::Checkpoint || thing.kind == ThingKind::Water)
            allow(feetTouching(box), jump);
        if (thing.kind == ThingKind::Wind && thing.push.y < 0)
            allow(feetTouching(box), heightOf(std::max(speed, -thing.push.y), level));
        if ((thing.kind == ThingKind::Enemy || thing.kind == ThingKind::Spawner) &&
            m_abilities.has(Ability::DownThrust))
            allow(feetTouching(grown(box, 2 * cellSide)), jump);
        if (thing.kind == ThingKind::Platform) {
            const Box swept = thing.path.bounds();
            const Length half = (box.right - box.left) / 2;
            const Length lowest =
                thing.falls ? level.terrain.bounds().bottom + rowsBelowMap * cellSide : swept.bottom;
            allow(feetTouching(
                      {swept.left - half, swept.top - 1, swept.right + half, std::max(lowest, swept.bottom)}),
                  jump);
        }
    }
}

QRect Reach::feetTouching(const Box& box) {
    // Above the map she is counted as in its top row.
    return {QPoint(cellAt(box.left - standingSize.x / 2), std::max(0, cellAt(box.top))),
            QPoint(cellAt(box.right + standingSize.x / 2 - 1),
                   std::max(0, cellAt(box.bottom + standingSize.y - 1)))};
}

bool Reach::touches(const Box& box) const {
    bool isTouched = m_mayBeAnywhere;
    forEachIndex(feetTouching(box), [&](std::size_t index) { isTouched = isTouched || m_rise[index] >= 0; });
    return isTouched;
}

bool isExitOutOfReach(const Level& level) {
    const auto isExit = [](const Thing& thing) { return thing.kind == ThingKind::Exit; };
    if (std::ranges::none_of(level.things, isExit))
        return true;
    // A fall in a self-scrolling level sets her down further on, wherever that may be.
    if (level.settings.scroll != 0)
        return false;
    const Reach reach(level, 0, level.offered());
    return std::ranges::none_of(
        level.things, [&](const Thing& thing) { return isExit(thing) && reach.touches(thing.box); });
}

} // namespace tricade::knight
