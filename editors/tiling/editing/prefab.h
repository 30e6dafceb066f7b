#pragma once

#include "editors/tiling/editing/regions.h"

// A prefab is a small map: a piece of another, with all its layers and objects, to be put down again.
namespace tricade::tiling {

/// The selected cells of every layer that is not locked, the objects whose centre is in them, and the
/// selected objects. Nothing if that is nothing.
std::optional<Map> capturePrefab(const Map& from, const Region& cells, const QList<int>& objects);

/// With its top left at that cell. Each of its layers goes into the one of that name, which is made if need
/// be. Gives the ids of the new objects, which are wired to each other as the prefab's are.
QList<int> placePrefab(Map& into, Map prefab, QPoint corner);

} // namespace tricade::tiling
