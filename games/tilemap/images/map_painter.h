#pragma once

#include "games/tilemap/images/mosaic.h"
#include "games/tilemap/images/object_shapes.h"

namespace tricade::tilemap {

/// Draws an object in the pixels of its layer and returns true, or leaves it to the usual drawing.
using ObjectDrawer = std::function<bool(QPainter&, const Map&, const MapObject&)>;

struct PaintOptions {
    /// The point of the map in the middle of the view; without it there is no parallax.
    std::optional<QPointF> viewCentre;
    /// The outlines of objects that have no picture.
    bool shapes = true;
    ObjectDrawer drawObject;
};

/// Puts a map's sprites on a QPainter.
class MapPainter {
public:
    explicit MapPainter(TileImages& images) : m_images(images), m_sprites(images), m_mosaics(images) {}

    /// Every visible layer, without the map's background.
    void paint(QPainter& painter, const Map& map, const Viewport& view, const PaintOptions& options);
    /// Cells that are in no layer.
    void paintCells(QPainter& painter, const Map& map, const CellGrid& cells, const Viewport& view);
    /// The painter must be in the pixels of the object's layer.
    void paintObject(QPainter& painter, const Map& map, const MapObject& object, const PaintOptions& options);
    ObjectIndex& objects() { return m_sprites.objects(); }

private:
    /// A tile under a tint, at one size in the painter's pixels or, with an empty size, at its own.
    struct TileKey {
        Gid gid;
        Argb tint;
        QSize pixels;

        bool operator==(const TileKey&) const = default;
        friend size_t qHash(const TileKey& key, size_t seed = 0) {
            return qHash(key.gid ^ key.tint ^ (Gid(key.pixels.width()) << 16U), seed);
        }
    };

    void forgetStale(const Map& map, double scale);
    const QImage& pictureOf(const Map& map, const MapSprite& tile, QSize pixels = {});
    void paintSprite(QPainter& painter, const Map& map, const MapSprite& sprite, const Viewport& view,
                     const PaintOptions& options);
    void paintCell(QPainter& painter, const Map& map, const MapSprite& sprite, const Viewport& view);
    void paintImage(QPainter& painter, const MapSprite& sprite, const Viewport& view);
    /// The painter is in the pixels of the object's layer, and is left changed.
    void paintObject(QPainter& painter, const Map& map, MapSprite sprite, const PaintOptions& options);

    TileImages& m_images;
    MapSprites m_sprites;
    MosaicPainter m_mosaics;
    /// What the pictures were made from.
    QList<Tileset> m_tilesets;
    QSize m_tileSize;
    double m_scale = 0;
    int m_generation = 0;
    bool m_usesMosaics = false;
    QHash<TileKey, QImage> m_pictures;
};

} // namespace tricade::tilemap
