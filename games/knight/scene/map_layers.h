#pragma once

#include "games/knight/content/level_file.h"
#include "games/knight/scene/knight_art.h"
#include "games/tilemap/images/tile_images.h"

namespace tricade::knight {

/// Draws a level's map as Tiled shows it: tile layers, image layers, and tile objects that are only scenery.
class MapLayers {
public:
    explicit MapLayers(tilemap::Map map);

    /// The list's offset must be the camera's.
    void draw(DrawList& list, const Snapshot& snapshot);

private:
    struct TileLook {
        Art art;
        /// From the bottom left corner of its cell.
        QRectF place;
    };

    const TileLook& lookOf(tilemap::Gid gid);
    Art artOfTile(const tilemap::TileRef& tile, tilemap::Gid gid);
    tilemap::Gid animated(tilemap::Gid gid, double seconds) const;
    QRectF toUnitsRect(const QRectF& pixels) const;
    void drawTiles(DrawList& list, const tilemap::Layer& layer, const Snapshot& snapshot, QPointF shift,
                   const SpriteStyle& style);
    void drawObjects(DrawList& list, const tilemap::Layer& layer, const Snapshot& snapshot, QPointF shift,
                     SpriteStyle style);
    void drawImage(DrawList& list, const tilemap::Layer& layer, const QRectF& view, QPointF shift,
                   const SpriteStyle& style);

    tilemap::Map m_map;
    MapScale m_scale;
    /// Units to a pixel of the map.
    QSizeF m_zoom;
    /// How many cells the largest tile reaches beyond its own.
    int m_overhang = 0;
    tilemap::TileImages m_images;
    QHash<tilemap::Gid, TileLook> m_looks;
    QHash<int, Art> m_layerImages;
};

} // namespace tricade::knight
