#pragma once

#include "editors/tiling/view/map_canvas.h"

// What the canvas draws over the map.
namespace tricade::tiling {

/// The painter is in the viewport's coordinates. Cells too small to tell apart get no grid.
void paintGrid(QPainter& painter, const Map& map, const Viewport& view);

// For these the painter is in the map's pixels.
void paintMirrorLines(QPainter& painter, const EditState& state, const MapCanvas& canvas);
void paintSelectedObjects(QPainter& painter, const EditState& state, const MapCanvas& canvas);
void paintRingAround(QPainter& painter, QPoint cell, const Map& map, const MapCanvas& canvas);

} // namespace tricade::tiling
