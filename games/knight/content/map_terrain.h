#pragma once

#include "games/knight/content/level.h"
#include "games/tilemap/map.h"

namespace tricade::knight {

/// From the `collision` property of tiles, tile layers and object layers. A tile's own wins over its layer's,
/// unless that is `none`, and a layer in front over one behind. Hidden layers count too: collision layers
/// often are.
Terrain terrainOf(const tilemap::Map& map, bool loops, LevelReading reading, Problems& problems);

} // namespace tricade::knight
