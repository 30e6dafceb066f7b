#pragma once

#include "games/knight/content/level.h"

namespace tricade::knight {

/// The cells where her feet may be while she touches the box. Above the map she counts as in its top row.
QRect feetTouching(const Box& box);

/// How high a launch at that speed takes her, with all that those abilities can add in the air.
Length heightOfLaunch(Length speed, const Level& level, Abilities abilities);

/// A proof must count on spikes at a wall or a ceiling to throw her, but they are no way to plan on.
enum class TurnedSpikes { Launch, Ignored };

/// Calls `allow` for every place that she might jump or be thrown from, with how high that can take her. The
/// cells may lie outside the map.
void forEachLaunch(const Level& level, Abilities abilities, TurnedSpikes spikes,
                   const std::function<void(const QRect& cells, Length height)>& allow);

/// Her feet's cell, and the one above for even her crouching head, must be open.
inline bool canHoldFeet(const Terrain& terrain, QPoint cell) {
    return terrain.at(cell.x(), cell.y()) != Ground::Solid &&
           terrain.at(cell.x(), cell.y() - 1) != Ground::Solid;
}

} // namespace tricade::knight
