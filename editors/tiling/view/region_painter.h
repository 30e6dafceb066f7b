#pragma once

#include "editors/tiling/editing/regions.h"
#include "editors/tiling/editing/stamp.h"
#include "games/tilemap/images/viewport.h"

class QPainter;

namespace tricade::tiling {

/// Shades the cells of a region, and outlines it where the cells are large enough.
void paintRegion(QPainter& painter, const Region& region, QSize tileSize, const Viewport& view,
                 const QColor& colour);

} // namespace tricade::tiling
