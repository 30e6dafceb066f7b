#pragma once

#include "games/tilemap/map.h"

#include <map>

// In the model each layer and object has an id of its own, but a file may repeat one, and other people's
// games look things up by it. So a repeat gets a stand-in while it is open, and is saved with the id that it
// had.
namespace tricade::tilemap::tiled {

/// By the index of their layer.
using ObjectsOfLayers = std::map<qsizetype, QList<MapObject>>;

/// Gives an id to whatever has none or repeats one, and then puts the objects into their layers.
void assignIds(Map& map, ObjectsOfLayers&& objects);

/// With counters that leave out the stand-ins. An object whose stand-in a property has been pointed at no
/// longer counts as a repeat, or the property would lose it.
Map withIdsForSaving(Map map);

} // namespace tricade::tilemap::tiled
