#pragma once

#include "games/core/problem.h"
#include "games/tilemap/map.h"

#include <QJsonObject>

namespace tricade::tilemap {

/// The map property that says which game a map is for.
inline constexpr auto gameProperty = "game";
/// True for a map that is a piece to be put into others.
inline constexpr auto prefabProperty = "prefab";

/// That property, trimmed and in lower case; empty for a map that names no game.
QString gameOf(const Map& map);
QString gameOf(const Properties& mapProperties);

/// On a tile, or on a layer for all that is in it: what both games make of it when something runs into it.
inline constexpr auto collisionProperty = "collision";
inline constexpr auto solidCollision = "solid";
/// On a layer: nothing in it collides, whatever its tiles say.
inline constexpr auto noCollision = "none";

/// On a map: the file that plays during it.
inline constexpr auto musicProperty = "music";

/// What `tricade info` prints.
QJsonObject mapInfo(const Map& map);

/// What is wrong with a map whichever game it is for: files that are missing or unusable, sheets that have
/// changed their width, and cells that show no tile.
Problems mapProblems(const Map& map);

} // namespace tricade::tilemap
