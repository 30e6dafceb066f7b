#pragma once

#include "games/tilemap/images/map_sprites.h"
#include "games/tilemap/images/viewport.h"

class QPainter;

namespace tricade::tilemap {

/// Paints cells that are only a few pixels large. Each pixel looks its cell up, so the time depends on the
/// pixels covered and not on the number of cells.
class MosaicPainter {
public:
    explicit MosaicPainter(TileImages& images) : m_images(images) {}

    /// Whether the map's cells are that small at this scale.
    static bool suits(const Map& map, double scale);

    void paint(QPainter& painter, const Map& map, const MapSprite& mosaic, const Viewport& mapView);
    /// For when the scale, the tilesets or their images have changed.
    void forget() { m_thumbnails.clear(); }

private:
    /// The tiles under one tint.
    struct Thumbnails {
        std::unordered_map<Gid, QImage> images;
        /// A quicker way to the pixels of unflipped tiles with low numbers.
        std::vector<const QRgb*> plainPixels;
    };

    TileImages& m_images;
    std::unordered_map<Argb, Thumbnails> m_thumbnails;
    std::vector<QRgb> m_buffer;
};

} // namespace tricade::tilemap
