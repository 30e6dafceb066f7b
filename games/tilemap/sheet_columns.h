#pragma once

#include "games/tilemap/map.h"

// A tileset whose sheet has gained or lost columns; see Tileset::numberedWidth.
namespace tricade::tilemap {

/// A sentence that says what has happened to it; nothing if its columns are as they were.
std::optional<QString> columnChange(const Tileset& tileset);

/// False too for a sheet that has become narrower than one tile.
bool canRenumber(const Tileset& tileset);

/// Numbers the tiles of the map's tileset at `index` by the columns that its sheet has now. Cells, objects
/// and all that the tileset says of a tile follow the picture. What showed a column that is gone is removed.
void renumberSheet(Map& map, int index);

} // namespace tricade::tilemap
