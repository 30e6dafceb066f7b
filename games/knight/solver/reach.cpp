#include "games/knight/solver/reach.h"

#include "games/knight/rules/collision.h"
#include "games/knight/solver/launches.h"

#include <deque>

namespace tricade::knight {
namespace {

/// A fall counts only once her head is a cell below the map, so her feet have this many rows there.
constexpr int rowsBelowMap = 4;

/// In cells.
constexpr Length highestLaunch = 120;

std::int8_t launchOf(Length height) {
    // One cell for where in its cell she starts, and one for a nudge and being knocked upwards.
    return static_cast<std::int8_t>(std::min(height / cellSide + 2, highestLaunch));
}

/// Whether cells cannot bound how high she gets.
bool mayFly(const Level& level) {
    const Abilities offered = level.offered();
    return offered.hasAnyOf({Ability::WallJump, Ability::DownThrust}) || !level.crates.empty() ||
           launchOf(heightOfLaunch(std::max(tuningOf(level).jump, springSpeedOf(level)), level, offered) +
                    cellSide) == highestLaunch ||
           // Blow after blow can lift a hero who is light enough.
           heightOfLaunch(knockBack.y, level, {}) >= cellSide;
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

Reach::Reach(const Level& level)
    : m_size(level.terrain.size()), m_rows(m_size.height() + rowsBelowMap), m_loops(level.terrain.loops()),
      m_launch(static_cast<std::size_t>(m_rows) * m_size.width(), mayFly(level) ? 1 : 0),
      m_rise(m_launch.size(), -1) {
    forEachLaunch(level, level.offered(), TurnedSpikes::Launch, [&](const QRect& cells, Length height) {
        forEachIndex(
            cells, [&](std::size_t index) { m_launch[index] = std::max(m_launch[index], launchOf(height)); });
    });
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
    for (visit(from, rise); !open.empty(); open.pop_front()) {
        const QPoint cell = open.front();
        const int left = m_rise[indexOf(cell).value_or(0)];
        for (const int side : {-1, 1})
            visit(cell + QPoint(side, 0), left);
        // A blow lifts her by less than a cell, and she falls further than that before the next can.
        visit(cell + QPoint(0, 1), std::max(1, left));
        if (left > 0)
            visit(cell - QPoint(0, 1), left - 1);
    }
}

void Reach::spreadFromPlacing(const Level& level, Vec feet) {
    // She may have just left a platform, and so have a jump left.
    const std::int8_t rise = launchOf(heightOfLaunch(tuningOf(level).jump, level, level.offered()));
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
    const Reach reach(level);
    return std::ranges::none_of(
        level.things, [&](const Thing& thing) { return isExit(thing) && reach.touches(thing.box); });
}

} // namespace tricade::knight
