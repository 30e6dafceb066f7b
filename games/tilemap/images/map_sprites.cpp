#include "games/tilemap/images/map_sprites.h"

#include "games/core/geometry.h"
#include "games/tilemap/images/viewport.h"

#include <QStringLiteral>

namespace tricade::tilemap {
namespace {

bool isForAGame(const Map& map) {
    return map.properties.has(QStringLiteral("game"));
}

Gid frameOf(const Map& map, Gid gid, std::optional<std::chrono::milliseconds> time) {
    const TileRef tile = time ? map.tileOf(gid) : TileRef();
    return tile.tileset ? gid + tile.tileset->frameAt(tile.id, *time) - tile.id : gid;
}

/// A game's cell is solid or not as a whole, so there smaller tiles fill it, and so do larger ones of its
/// shape from a sheet with collision, unless the tileset says otherwise. Other large tiles are trees and the
/// like.
bool fillsCell(const Map& map, const Tileset& tileset) {
    if (tileset.isCollection() || tileset.extras.has(QStringLiteral("tilerendersize")) || !isForAGame(map))
        return tileset.drawsAtGridSize();
    const QSize tile = tileset.tileSize;
    const auto collides = [](const Tile& each) { return each.properties.has(QStringLiteral("collision")); };
    return (tile.width() < map.tileSize.width() && tile.height() < map.tileSize.height()) ||
           (qint64{tile.width()} * map.tileSize.height() == qint64{tile.height()} * map.tileSize.width() &&
            std::ranges::any_of(tileset.tiles, collides));
}

/// A tile stands on the bottom left corner of its cell, and each of its frames is fitted to its size.
QRectF placeInCell(const Map& map, Gid gid, Gid frame) {
    const Tileset* tileset = map.tileOf(gid).tileset;
    const QSizeF size = tileset && fillsCell(map, *tileset) ? map.tileSize : map.sizeOf(gid);
    return map.placeOfTile(frame, {QPointF(0, map.tileSize.height() - size.height()), size});
}

int overhangOfTileset(const Map& map, const Tileset& tileset) {
    constexpr double mostCells = 256;
    const QSizeF cell = map.tileSize;
    double cells = 0;
    const auto include = [&](Gid gid) {
        for (const Gid flipped : {gid, gid | flippedDiagonally}) {
            const QRectF place = placeInCell(map, flipped, flipped);
            cells = std::max({cells, -place.left() / cell.width(), place.right() / cell.width() - 1,
                              -place.top() / cell.height(), place.bottom() / cell.height() - 1});
        }
    };
    include(tileset.firstGid);
    for (const int id : tileset.isCollection() ? tileset.tileIds() : QList<int>())
        include(tileset.firstGid + id);
    return qCeil(std::min(cells, mostCells));
}

} // namespace

QTransform MapSprite::transform() const {
    QTransform result = QTransform::fromTranslate(shift.x(), shift.y());
    if (object && object->rotation != 0) {
        const QPointF pivot = object->position;
        result.translate(pivot.x(), pivot.y()).rotate(object->rotation).translate(-pivot.x(), -pivot.y());
    }
    return result;
}

QPointF shiftOf(const Map& map, const Layer& layer, std::optional<QPointF> viewCentre) {
    const Appearance look = map.appearanceOf(layer);
    // The origin is subtracted, as in Tiled's manual and example maps. Since May 2024 Tiled itself adds it.
    const QPointF away = viewCentre ? *viewCentre - map.parallaxOrigin : QPointF();
    return look.offset + QPointF((1 - look.parallax.x()) * away.x(), (1 - look.parallax.y()) * away.y());
}

int overhangOf(const Map& map) {
    int cells = 0;
    for (const Tileset& tileset : map.tilesets)
        cells = std::max(cells, overhangOfTileset(map, tileset));
    return cells;
}

void MapSprites::forEach(const Map& map, const SpriteView& view, const Visitor& visit) {
    for (const Layer& layer : map.layers) {
        const Appearance look = map.appearanceOf(layer);
        if (!look.visible)
            continue;
        const MapSprite base{.shift = shiftOf(map, layer, view.centre),
                             .opacity = look.opacity,
                             .tint = look.tint,
                             .layer = &layer};
        if (layer.kind == LayerKind::Tiles) {
            forEachCell(map, layer.cells, view, base, visit);
        } else if (layer.kind == LayerKind::Image) {
            visitImage(layer, view, base, visit);
        } else if (layer.kind == LayerKind::Objects) {
            const double margin = view.objectMargin;
            const QRectF area = view.area.translated(-base.shift).adjusted(-margin, -margin, margin, margin);
            for (const MapObject* object : m_objects.objectsIn(map, layer, area)) {
                if (object->visible)
                    visit(ofObject(map, *object, view.time, base));
            }
        }
    }
}

void MapSprites::forEachCell(const Map& map, const CellGrid& cells, const SpriteView& view, MapSprite base,
                             const Visitor& visit) {
    if (view.usesMosaics) {
        base.kind = MapSprite::Kind::Mosaic;
        base.place = {QPointF(), map.tileSize};
        base.cells = &cells;
        visit(base);
        return;
    }
    followTilesets(map);
    const QRectF seen = view.area.translated(-base.shift);
    const QRect inView = cellsIn(seen, map.tileSize);
    QRect area = inView.adjusted(-m_overhang, -m_overhang, m_overhang, m_overhang);
    const QRect used = cells.roughBounds();
    area &= view.loop ? QRect(area.x(), used.y(), area.width(), used.height()) : used;
    const bool leftwards = map.renderOrder == RenderOrder::LeftDown || map.renderOrder == RenderOrder::LeftUp;
    const bool upwards = map.renderOrder == RenderOrder::RightUp || map.renderOrder == RenderOrder::LeftUp;
    m_row.resize(area.width());
    for (int down = 0; down < area.height(); ++down) {
        const int y = upwards ? area.bottom() - down : area.top() + down;
        readRow(cells, {area.x(), y}, view.loop);
        for (int across = 0; across < area.width(); ++across) {
            const int index = leftwards ? area.width() - 1 - across : across;
            const Gid gid = m_row[index];
            base.cell = {area.x() + index, y};
            if (withoutFlags(gid) == noTile ||
                (withoutFlags(gid) < m_firstOverhanging && !inView.contains(base.cell)))
                continue;
            const CellLook& look = lookOf(map, gid);
            base.gid = look.isAnimated ? frameOf(map, gid, view.time) : gid;
            base.place = base.gid == gid ? look.place : placeInCell(map, gid, base.gid);
            base.place.translate(double(base.cell.x()) * map.tileSize.width(),
                                 double(y) * map.tileSize.height());
            if (m_overhang == 0 || base.place.intersects(seen))
                visit(base);
        }
    }
}

MapSprite MapSprites::ofObject(const Map& map, const MapObject& object,
                               std::optional<std::chrono::milliseconds> time, MapSprite base) {
    base.object = &object;
    base.opacity *= object.opacity;
    base.place = map.boundsOf(object).normalized();
    if (withoutFlags(object.gid) != noTile) {
        base.gid = frameOf(map, object.gid, time);
        base.place = map.placeOfTile(base.gid, base.place);
    } else {
        base.kind = object.shape == Shape::Text ? MapSprite::Kind::Text : MapSprite::Kind::Shape;
        // Tiled tints only pictures.
        base.tint.reset();
    }
    return base;
}

void MapSprites::followTilesets(const Map& map) {
    if (map.tileSize == m_tileSize && map.tilesets == m_tilesets && isForAGame(map) == m_isForAGame)
        return;
    m_isForAGame = isForAGame(map);
    m_tileSize = map.tileSize;
    m_tilesets = map.tilesets;
    m_looks.clear();
    m_overhang = 0;
    m_firstOverhanging = std::numeric_limits<Gid>::max();
    for (const Tileset& tileset : map.tilesets) {
        const int overhang = overhangOfTileset(map, tileset);
        m_overhang = std::max(m_overhang, overhang);
        if (overhang > 0)
            m_firstOverhanging = std::min(m_firstOverhanging, tileset.firstGid);
    }
}

const MapSprites::CellLook& MapSprites::lookOf(const Map& map, Gid gid) {
    const auto [entry, isNew] = m_looks.try_emplace(gid);
    if (isNew)
        entry->second = {placeInCell(map, gid, gid), !map.tileOf(gid).tile().animation.isEmpty()};
    return entry->second;
}

void MapSprites::readRow(const CellGrid& cells, QPoint start, const std::optional<QRect>& loop) {
    if (!loop || loop->isEmpty())
        return cells.readRow(start, m_row);
    for (int x = start.x(); Gid & gid : m_row)
        gid = cells.at({loop->x() + floorMod(x++ - loop->x(), loop->width()), start.y()});
}

void MapSprites::visitImage(const Layer& layer, const SpriteView& view, MapSprite sprite,
                            const Visitor& visit) {
    constexpr QSize smallestPlaceholder(64, 64);
    if (layer.image.isNull())
        return;
    const QSize size = m_images.picture(layer.image).size();
    const QRectF seen = view.area.translated(-sprite.shift);
    sprite.kind = MapSprite::Kind::Image;
    sprite.image = &layer.image;
    sprite.place = {QPointF(), size.isEmpty() ? layer.image.size.expandedTo(smallestPlaceholder) : size};
    sprite.covered = seen & QRectF(layer.repeatsX ? seen.x() : 0, layer.repeatsY ? seen.y() : 0,
                                   (layer.repeatsX ? seen : sprite.place).width(),
                                   (layer.repeatsY ? seen : sprite.place).height());
    if (!sprite.covered.isEmpty())
        visit(sprite);
}

} // namespace tricade::tilemap
