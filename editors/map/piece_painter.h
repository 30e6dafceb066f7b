#pragma once

#include "games/engine/draw/raster_cache.h"
#include "games/tilemap/map.h"

#include <QHash>

namespace tricade::interloper {

Art secondStartPicture();

/// Draws the objects of a map as the pieces that they are.
class PiecePainter {
public:
    /// In the map's pixels. False for an object that is no piece.
    bool paint(QPainter& painter, const tilemap::Map& map, const tilemap::MapObject& object);

private:
    /// By their width in pixels.
    QHash<std::pair<Art, int>, QImage> m_pictures;
};

} // namespace tricade::interloper
