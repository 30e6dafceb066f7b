#pragma once

#include "games/engine/draw/draw_list.h"
#include "games/tilemap/images/map_sprites.h"

#include <QHash>

namespace tricade::tilemap {

/// Puts a map's sprites into a game's draw list.
class SpriteArt {
public:
    explicit SpriteArt(Map map) : m_map(std::move(map)) {}
    Q_DISABLE_COPY_MOVE(SpriteArt)
    ~SpriteArt() = default;

    const Map& map() const { return m_map; }
    void forEach(const SpriteView& view, const MapSprites::Visitor& visit) {
        m_sprites.forEach(m_map, view, visit);
    }

    /// `toView` scales and moves the map's pixels.
    void add(DrawList& list, const MapSprite& sprite, const QTransform& toView);

    /// Flipped as the gid says.
    Art tile(Gid gid);
    /// From now on that tile is drawn with this picture.
    void replaceTile(Gid gid, Art art) { m_tiles[gid] = art; }
    bool hasDrawn(Gid gid) const { return m_tiles.contains(gid); }
    /// Whether the tileset is cut from those very pixels, as a project's copy of a built-in one is until it
    /// is painted over.
    bool isCutFrom(const Tileset& tileset, const QString& sheet);

private:
    void addImage(DrawList& list, const MapSprite& sprite, const QTransform& toView,
                  const SpriteStyle& style);
    Art artOfText(const MapSprite& sprite);

    Map m_map;
    TileImages m_images;
    MapSprites m_sprites{m_images};
    QHash<Gid, Art> m_tiles;
    /// By the id of the object, and of the layer.
    QHash<int, Art> m_texts;
    QHash<int, Art> m_layerImages;
};

} // namespace tricade::tilemap
