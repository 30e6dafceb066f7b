#pragma once

#include "games/engine/draw/raster_cache.h"

namespace tricade {

/// Draws the sprites with QPainter, for editor canvases and behind the game screen's cards.
/// `toWidget` scales and moves view units evenly into the painter's coordinates.
void paintSprites(QPainter& painter, const DrawList& list, const QTransform& toWidget, RasterCache& rasters);

/// The whole view with its background, fitted into `area`.
void paintView(QPainter& painter, const DrawList& list, const QRect& area, RasterCache& rasters);

} // namespace tricade
