#include "games/knight/scene/map_layers.h"

#include "games/core/files.h"
#include "games/knight/rules/step.h"

#include <QPainter>

namespace tricade::knight {
namespace {

Art bitmapArt(const QImage& image) {
    const QString name =
        QString("bitmap %1 ").arg(image.width()) + contentHash({image.constBits(), image.sizeInBytes()});
    return Art::image(name, image);
}

/// Our own tiles are drawn from their vectors, so that they stay sharp in a large window.
Art vectorTile(int id, tilemap::Gid flags) {
    return Art::painted(QString("knight tile %1 %2").arg(id).arg(flags), {0, 0, cellUnits, cellUnits},
                        [=](QPainter& painter) {
                            constexpr double half = cellUnits / 2.0;
                            painter.translate(half, half);
                            painter.scale((flags & tilemap::flippedHorizontally) != 0 ? -1 : 1,
                                          (flags & tilemap::flippedVertically) != 0 ? -1 : 1);
                            if ((flags & tilemap::flippedDiagonally) != 0)
                                painter.setTransform(QTransform(0, 1, 1, 0, 0, 0), true);
                            painter.translate(-half, -half);
                            Art::svg(":/art/knight/tiles.svg", QString("tile-%1").arg(id)).paint(painter);
                        });
}

/// A stone that has been stepped on trembles, and then falls.
void applyCrumbling(const State& state, QPoint cell, QRectF& place, SpriteStyle& style) {
    const auto crumble = std::ranges::find(state.crumbles, cell, &Crumble::cell);
    if (crumble == state.crumbles.end())
        return;
    const int fallen = crumble->age - crumblesAfter;
    place.translate(fallen < 0 ? QPointF(crumble->age / 3 % 2 * 3 - 1.5, 0)
                               : QPointF(0, fallen * fallen * 0.06));
    style.opacity *= fallen < 0 ? 1 : 1 - fallen / 36.0;
}

} // namespace

MapLayers::MapLayers(tilemap::Map map)
    : m_map(std::move(map)), m_scale(m_map),
      m_zoom(double{cellUnits} / m_map.tileSize.width(), double{cellUnits} / m_map.tileSize.height()) {
    constexpr int mostOverhang = 16;
    for (const tilemap::Tileset& tileset : m_map.tilesets) {
        const QSize reach =
            tileset.tileSize + QSize(std::abs(tileset.drawOffset.x()), std::abs(tileset.drawOffset.y()));
        m_overhang = std::max({m_overhang, (reach.width() - 1) / m_map.tileSize.width(),
                               (reach.height() - 1) / m_map.tileSize.height()});
    }
    m_overhang = std::min(m_overhang, mostOverhang);
}

Art MapLayers::artOfTile(const tilemap::TileRef& tile, tilemap::Gid gid) {
    static const QImage ours = tilemap::TileImages().picture({":/builtin/tilesets/knight.png"});
    const bool isOurs = tile.exists() && tile.tileset->tileSize == QSize(cellUnits, cellUnits) &&
                        m_images.picture(tile.tileset->sheet) == ours;
    return isOurs ? vectorTile(tile.id, tilemap::flagsOf(gid)) : bitmapArt(m_images.tile(m_map, gid));
}

const MapLayers::TileLook& MapLayers::lookOf(tilemap::Gid gid) {
    if (const auto known = m_looks.constFind(gid); known != m_looks.cend())
        return *known;
    const tilemap::TileRef tile = m_map.tileOf(gid);
    const Art art = artOfTile(tile, gid);
    const QSizeF pixels = tile.tileset && tile.tileset->drawsAtGridSize() ? m_map.tileSize : art.size();
    const QPointF offset = tile.tileset ? tile.tileset->drawOffset : QPoint();
    return *m_looks.insert(gid,
                           {art,
                            {offset.x() * m_zoom.width(), (offset.y() - pixels.height()) * m_zoom.height(),
                             pixels.width() * m_zoom.width(), pixels.height() * m_zoom.height()}});
}

tilemap::Gid MapLayers::animated(tilemap::Gid gid, double seconds) const {
    const tilemap::TileRef tile = m_map.tileOf(gid);
    if (!tile.tileset)
        return gid;
    return gid + tile.tileset->frameAt(tile.id, std::chrono::milliseconds(std::llround(seconds * 1000))) -
           tile.id;
}

QRectF MapLayers::toUnitsRect(const QRectF& pixels) const {
    return {inUnits(m_scale.toLevel(pixels.topLeft())),
            QSizeF(pixels.width() * m_zoom.width(), pixels.height() * m_zoom.height())};
}

void MapLayers::draw(DrawList& list, const Snapshot& snapshot) {
    const QRectF view = snapshot.view();
    for (const tilemap::Layer& layer : m_map.layers) {
        const tilemap::Appearance look = m_map.appearanceOf(layer);
        if (!look.visible)
            continue;
        const QPointF fromOrigin = view.center() - inUnits(m_scale.toLevel(-m_map.parallaxOrigin));
        const QPointF shift(look.offset.x() * m_zoom.width() + (1 - look.parallax.x()) * fromOrigin.x(),
                            look.offset.y() * m_zoom.height() + (1 - look.parallax.y()) * fromOrigin.y());
        const SpriteStyle style{.tint = QColor::fromRgba(look.tint.value_or(0xFFFFFFFF)),
                                .opacity = look.opacity};
        if (layer.kind == tilemap::LayerKind::Tiles)
            drawTiles(list, layer, snapshot, shift, style);
        else if (layer.kind == tilemap::LayerKind::Objects)
            drawObjects(list, layer, snapshot, shift, style);
        else if (layer.kind == tilemap::LayerKind::Image)
            drawImage(list, layer, view, shift, style);
    }
}

void MapLayers::drawTiles(DrawList& list, const tilemap::Layer& layer, const Snapshot& snapshot,
                          QPointF shift, const SpriteStyle& style) {
    const Terrain& terrain = snapshot.level.terrain;
    // A little more than the view, which may be shaking.
    const QRectF seen = snapshot.view().translated(-shift).adjusted(-8, -8, 8, 8);
    const auto cellOf = [](double units) {
        return static_cast<int>(std::floor(std::clamp(units / cellUnits, -1e9, 1e9)));
    };
    for (int row = cellOf(seen.top()); row <= cellOf(seen.bottom()) + m_overhang; ++row) {
        for (int column = cellOf(seen.left()) - m_overhang; column <= cellOf(seen.right()); ++column) {
            const QPoint cell(terrain.loops() ? floorMod(column, terrain.size().width()) : column, row);
            const tilemap::Gid gid = layer.cells.at(cell + m_scale.firstCell());
            if (tilemap::withoutFlags(gid) == tilemap::noTile)
                continue;
            const TileLook& tile = lookOf(animated(gid, snapshot.seconds));
            QRectF place = tile.place.translated(shift + QPointF(column, row + 1) * cellUnits);
            SpriteStyle cellStyle = style;
            if (terrain.at(column, row) == Ground::Crumbling)
                applyCrumbling(snapshot.state, {column, row}, place, cellStyle);
            list.draw(tile.art, place, cellStyle);
        }
    }
}

void MapLayers::drawObjects(DrawList& list, const tilemap::Layer& layer, const Snapshot& snapshot,
                            QPointF shift, SpriteStyle style) {
    for (const tilemap::MapObject& object : layer.objects) {
        if (object.gid == tilemap::noTile || !object.visible || thingKindOf(m_map, object))
            continue;
        QRectF bounds = m_map.boundsOf(object);
        bounds.moveCenter(object.rotated(bounds.center()));
        const QRectF place = toUnitsRect(bounds).translated(shift);
        const double slack = place.width() + place.height();
        style.rotation = object.rotation;
        if (place.adjusted(-slack, -slack, slack, slack).intersects(snapshot.view()))
            list.draw(lookOf(animated(object.gid, snapshot.seconds)).art, place, style);
    }
}

void MapLayers::drawImage(DrawList& list, const tilemap::Layer& layer, const QRectF& view, QPointF shift,
                          const SpriteStyle& style) {
    if (!m_layerImages.contains(layer.id)) {
        const QImage image = m_images.picture(layer.image);
        m_layerImages[layer.id] = image.isNull() ? Art() : bitmapArt(image);
    }
    const Art art = m_layerImages[layer.id];
    const QRectF place = toUnitsRect(art.bounds()).translated(shift);
    if (art.isNull() || place.width() * place.height() < 16)
        return;
    const auto copies = [](bool repeats, double from, double to, double start, double length) {
        return repeats ? std::pair(static_cast<int>(std::floor((from - start) / length)),
                                   static_cast<int>(std::floor((to - start) / length)))
                       : std::pair(0, 0);
    };
    const auto [left, right] = copies(layer.repeatsX, view.left(), view.right(), place.left(), place.width());
    const auto [top, bottom] = copies(layer.repeatsY, view.top(), view.bottom(), place.top(), place.height());
    for (int row = top; row <= bottom; ++row) {
        for (int column = left; column <= right; ++column)
            list.draw(art, place.translated(column * place.width(), row * place.height()), style);
    }
}

} // namespace tricade::knight
