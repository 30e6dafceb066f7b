#pragma once

#include "games/tilemap/images/tile_images.h"
#include "games/tilemap/map.h"

#include <QColor>
#include <QTransform>

#include <unordered_map>

class QPainter;

namespace tricade::tilemap {

/// How the map's pixels fall on the painter's.
struct Viewport {
    double scale = 1;
    /// Where the map's (0, 0) is.
    QPointF origin;
    /// What needs painting.
    QRect area;
    /// For animated tiles; without it they show their own picture.
    std::optional<std::chrono::milliseconds> time;

    QTransform transform() const { return {scale, 0, 0, scale, origin.x(), origin.y()}; }
    Viewport shifted(QPointF mapPixels) const { return {scale, origin + mapPixels * scale, area, time}; }
    /// The cells that `area` touches.
    QRect cells(QSize tileSize) const;
};

/// How far, in cells, a tile of this map can reach beyond its own.
int overhangOf(const Map& map);

/// Draws tile layers in a time that depends on the pixels covered, not on the number of cells.
class CellPainter {
public:
    explicit CellPainter(TileImages& images) : m_images(images) {}

    void paint(QPainter& painter, const Map& map, const CellGrid& cells, const Viewport& view,
               std::optional<Argb> tint = {});

private:
    struct Sprite {
        QImage image;
        /// In the map's pixels, from the top left of its cell.
        QRectF place;
        const QRgb* pixels = nullptr;
    };
    /// The tiles at one scale and tint.
    struct Sheet {
        std::unordered_map<Gid, Sprite> sprites;
        /// A quicker way to the pixels of unflipped tiles with low numbers.
        std::vector<const QRgb*> plainPixels;
    };

    void forgetStale(const Map& map, double scale);
    const Sprite& spriteOf(Sheet& sheet, const Map& map, Gid gid, std::optional<Argb> tint);
    void paintEach(QPainter& painter, const Map& map, const CellGrid& cells, const Viewport& view,
                   std::optional<Argb> tint);
    void paintSampled(QPainter& painter, const Map& map, const CellGrid& cells, const Viewport& view,
                      std::optional<Argb> tint);

    TileImages& m_images;
    QList<Tileset> m_tilesets;
    QSize m_tileSize;
    double m_scale = 0;
    int m_generation = 0;
    int m_overhang = 0;
    /// Set while cells are so small that each pixel looks its cell up: the size of a tile's thumbnail.
    std::optional<QSize> m_thumbnail;
    std::unordered_map<Argb, Sheet> m_sheets;
    std::vector<QRgb> m_buffer;
};

} // namespace tricade::tilemap
