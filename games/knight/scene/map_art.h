#pragma once

#include "games/knight/content/level_file.h"
#include "games/knight/scene/knight_art.h"
#include "games/tilemap/images/map_sprites.h"

#include <QSet>

namespace tricade::knight {

/// Puts the sprites of a level's map into a draw list, but for the objects that the game draws as its things.
class MapArt {
public:
    explicit MapArt(tilemap::Map map);
    MapArt(const MapArt&) = delete;
    MapArt& operator=(const MapArt&) = delete;
    ~MapArt() = default;

    /// The list's offset must be the camera's.
    void draw(DrawList& list, const Snapshot& snapshot);

private:
    void add(DrawList& list, const tilemap::MapSprite& sprite, const Snapshot& snapshot);
    void addImage(DrawList& list, const tilemap::MapSprite& sprite, const SpriteStyle& style);
    Art artOfTile(tilemap::Gid gid);
    Art artOfText(const tilemap::MapSprite& sprite);

    tilemap::Map m_map;
    QPoint m_firstCell;
    /// From the map's pixels.
    QTransform m_toUnits;
    QSet<int> m_things;
    tilemap::TileImages m_images;
    tilemap::MapSprites m_sprites{m_images};
    QHash<tilemap::Gid, Art> m_tiles;
    /// By the id of the object, and of the layer.
    QHash<int, Art> m_texts;
    QHash<int, Art> m_layerImages;
};

} // namespace tricade::knight
