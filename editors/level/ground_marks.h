#pragma once

#include "editors/tiling/tile_mark.h"
#include "games/knight/content/terrain.h"

namespace tricade::knight {

/// How the editors show a kind of ground. Not for air.
tiling::TileMark markOf(Ground ground);
/// The kinds that a tile can be given, starting with solid.
QList<tiling::TileMark> groundMarks();

} // namespace tricade::knight
