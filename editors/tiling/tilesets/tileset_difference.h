#pragma once

#include "editors/common/version_difference.h"
#include "games/tilemap/tileset.h"

namespace tricade::tiling {

/// The picture shows the tiles of the earlier tileset that differ.
VersionDifference compareTilesets(const tilemap::Tileset& earlier, const tilemap::Tileset& present);

} // namespace tricade::tiling
