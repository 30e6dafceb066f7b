#pragma once

#include "games/core/problem.h"
#include "games/knight/content/terrain.h"
#include "games/tilemap/map.h"

namespace tricade::knight {

/// From the `collision` property of tiles, tile layers and object layers. A tile's own wins over its layer's,
/// and a layer in front over one behind. Hidden layers count too: collision layers often are.
Terrain terrainOf(const tilemap::Map& map, bool loops, Problems& problems);

} // namespace tricade::knight
