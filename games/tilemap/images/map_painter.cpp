#include "games/tilemap/images/map_painter.h"

#include <QGuiApplication>
#include <QImage>
#include <QPainter>

namespace tricade::tilemap {
namespace {

constexpr int largestPrescaled = 512;
constexpr Argb usualOutlineColour = 0xFFC4D6D6;

/// Small tiles are mostly pixel art, which smoothing would spoil when it is enlarged.
bool staysCrisp(const Map& map, double zoom, const QImage& picture, double drawnWidth) {
    constexpr int smallTile = 32;
    return (zoom >= 2 && map.tileSize.width() <= smallTile) ||
           (drawnWidth >= 2 * picture.width() && picture.width() <= smallTile);
}

} // namespace

void MapPainter::paint(QPainter& painter, const Map& map, const Viewport& view, const PaintOptions& options) {
    forgetStale(map, view.scale);
    // Room for labels, and for a game that draws more than an object's box.
    const double cell = view.scale * std::max(map.tileSize.width(), map.tileSize.height());
    const double margin = std::max(cell < smallestLabelledCell ? 16.0 : 160.0, 6 * cell);
    // A pixel more, because a tile is moved to whole pixels.
    const QRectF area = Viewport{view.scale, view.origin, view.area.adjusted(-1, -1, 1, 1)}.areaOnMap();
    const double opacity = painter.opacity();
    m_sprites.forEach(map,
                      {.area = area,
                       .centre = options.viewCentre,
                       .time = view.time,
                       .objectMargin = margin / view.scale,
                       .usesMosaics = m_usesMosaics},
                      [&](const MapSprite& sprite) {
                          painter.setOpacity(opacity * sprite.opacity);
                          paintSprite(painter, map, sprite, view, options);
                      });
    painter.setOpacity(opacity);
}

void MapPainter::paintCells(QPainter& painter, const Map& map, const CellGrid& cells, const Viewport& view) {
    forgetStale(map, view.scale);
    m_sprites.forEachCell(map, cells,
                          {.area = view.areaOnMap(), .time = view.time, .usesMosaics = m_usesMosaics}, {},
                          [&](const MapSprite& sprite) { paintSprite(painter, map, sprite, view, {}); });
}

void MapPainter::paintObject(QPainter& painter, const Map& map, const MapObject& object,
                             const PaintOptions& options) {
    forgetStale(map, m_scale);
    const MapSprite sprite = MapSprites::ofObject(map, object);
    painter.save();
    painter.setOpacity(painter.opacity() * sprite.opacity);
    paintObject(painter, map, sprite, options);
    painter.restore();
}

void MapPainter::forgetStale(const Map& map, double scale) {
    if (scale == m_scale && m_generation == m_images.generation() && map.tileSize == m_tileSize &&
        map.tilesets == m_tilesets)
        return;
    m_pictures.clear();
    m_mosaics.forget();
    m_scale = scale;
    m_generation = m_images.generation();
    m_tileSize = map.tileSize;
    m_tilesets = map.tilesets;
    m_usesMosaics = MosaicPainter::suits(map, scale);
}

const QImage& MapPainter::pictureOf(const Map& map, const MapSprite& tile, QSize pixels) {
    QImage& picture = m_pictures[{tile.gid, tile.tint.value_or(0xFFFFFFFF), pixels}];
    if (picture.isNull()) {
        picture = tinted(m_images.tile(map, tile.gid), tile.tint);
        if (!pixels.isEmpty())
            picture =
                picture.scaled(pixels, Qt::IgnoreAspectRatio,
                               staysCrisp(map, m_scale, picture, pixels.width()) ? Qt::FastTransformation
                                                                                 : Qt::SmoothTransformation);
    }
    return picture;
}

void MapPainter::paintSprite(QPainter& painter, const Map& map, const MapSprite& sprite, const Viewport& view,
                             const PaintOptions& options) {
    if (sprite.object) {
        painter.save();
        painter.setTransform(view.shifted(sprite.shift).transform(), true);
        paintObject(painter, map, sprite, options);
        painter.restore();
    } else if (sprite.kind == MapSprite::Kind::Tile) {
        paintCell(painter, map, sprite, view);
    } else if (sprite.kind == MapSprite::Kind::Image) {
        paintImage(painter, sprite, view);
    } else {
        m_mosaics.paint(painter, map, sprite, view);
    }
}

void MapPainter::paintCell(QPainter& painter, const Map& map, const MapSprite& sprite, const Viewport& view) {
    constexpr double slack = 1e-6;
    const QPointF corner = view.origin + (sprite.place.topLeft() + sprite.shift) * view.scale;
    const QSizeF size = sprite.place.size() * view.scale;
    if (std::max(size.width(), size.height()) > largestPrescaled) {
        painter.drawImage(QRectF(corner, size), pictureOf(map, sprite));
        return;
    }
    // On whole pixels, and rather too large than too small, so that neighbours leave no seam.
    const QSize pixels(qCeil(size.width() - slack), qCeil(size.height() - slack));
    painter.drawImage(qFloor(corner.x() + 0.5 + slack), qFloor(corner.y() + 0.5 + slack),
                      pictureOf(map, sprite, pixels));
}

void MapPainter::paintImage(QPainter& painter, const MapSprite& sprite, const Viewport& view) {
    const QImage picture = tinted(m_images.picture(*sprite.image), sprite.tint);
    painter.save();
    painter.setTransform(sprite.transform() * view.transform(), true);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, view.scale < 1);
    painter.fillRect(sprite.covered, picture.isNull() ? QBrush(QColor(255, 120, 200), Qt::DiagCrossPattern)
                                                      : QBrush(picture));
    painter.restore();
}

void MapPainter::paintObject(QPainter& painter, const Map& map, MapSprite sprite,
                             const PaintOptions& options) {
    const MapObject& object = *sprite.object;
    sprite.shift = {};
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    if (options.drawObject && options.drawObject(painter, map, object)) {
        // The game has drawn it.
    } else if (sprite.kind == MapSprite::Kind::Tile) {
        const QImage& picture = pictureOf(map, sprite);
        const double zoom = painter.transform().m11();
        painter.setRenderHint(QPainter::SmoothPixmapTransform,
                              !staysCrisp(map, zoom, picture, sprite.place.width() * zoom));
        painter.setRenderHint(QPainter::Antialiasing, object.rotation != 0);
        painter.setTransform(sprite.transform(), true);
        painter.drawImage(sprite.place, picture);
    } else if (sprite.kind == MapSprite::Kind::Text &&
               qobject_cast<QGuiApplication*>(QCoreApplication::instance())) {
        painter.setTransform(sprite.transform(), true);
        paintText(painter, object, sprite.place);
    } else if (options.shapes) {
        if (sprite.layer)
            painter.setPen(QColor::fromRgba(
                parseColour(sprite.layer->extras.value("color")).value_or(usualOutlineColour)));
        paintShape(painter, map, object);
    }
}

} // namespace tricade::tilemap
