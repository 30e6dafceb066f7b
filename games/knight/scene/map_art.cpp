#include "games/knight/scene/map_art.h"

#include "games/core/files.h"
#include "games/knight/rules/step.h"
#include "games/tilemap/images/object_shapes.h"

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

/// A small picture that repeats is laid side by side beforehand, so that a view needs few sprites.
QImage repeatedToFill(const QImage& image, const tilemap::Layer& layer) {
    constexpr int smallestSide = 128;
    const auto side = [](int own, bool repeats) {
        return repeats ? (smallestSide + own - 1) / own * own : own;
    };
    QImage larger(side(image.width(), layer.repeatsX), side(image.height(), layer.repeatsY), image.format());
    larger.fill(Qt::transparent);
    QPainter(&larger).fillRect(larger.rect(), image);
    return larger;
}

} // namespace

MapArt::MapArt(tilemap::Map map) : m_map(std::move(map)), m_firstCell(MapScale(m_map).firstCell()) {
    m_toUnits.translate(-double(m_firstCell.x()) * cellUnits, -double(m_firstCell.y()) * cellUnits)
        .scale(double{cellUnits} / m_map.tileSize.width(), double{cellUnits} / m_map.tileSize.height());
    for (const tilemap::Layer& layer : std::as_const(m_map.layers)) {
        for (const tilemap::MapObject& object : layer.objects) {
            if (thingKindOf(m_map, object))
                m_things << object.id;
        }
    }
}

void MapArt::draw(DrawList& list, const Snapshot& snapshot) {
    const Terrain& terrain = snapshot.level.terrain;
    // A little more than the view, which may be shaking.
    const QRectF area = m_toUnits.inverted().mapRect(snapshot.view().adjusted(-8, -8, 8, 8));
    const auto addSprite = [&](const tilemap::MapSprite& sprite) { add(list, sprite, snapshot); };
    // By reference, which a std::function holds without allocating.
    m_sprites.forEach(
        m_map,
        {.area = area,
         .centre = area.center(),
         .time = std::chrono::milliseconds(std::llround(snapshot.seconds * 1000)),
         .loop = terrain.loops() ? std::optional(QRect(m_firstCell, terrain.size())) : std::nullopt},
        std::cref(addSprite));
}

void MapArt::add(DrawList& list, const tilemap::MapSprite& sprite, const Snapshot& snapshot) {
    using Kind = tilemap::MapSprite::Kind;
    if (sprite.kind == Kind::Shape || sprite.place.isEmpty() ||
        (sprite.object && m_things.contains(sprite.object->id)))
        return;
    SpriteStyle style{.tint = QColor::fromRgba(sprite.tint.value_or(0xFFFFFFFF)), .opacity = sprite.opacity};
    if (sprite.kind == Kind::Image)
        return addImage(list, sprite, style);
    const Art art = sprite.kind == Kind::Text ? artOfText(sprite) : artOfTile(sprite.gid);
    QRectF place = m_toUnits.mapRect(sprite.place.translated(sprite.shift));
    if (sprite.object && sprite.object->rotation != 0) {
        // It turns among the map's pixels, which need not be square in the level.
        QTransform pose = sprite.transform() * m_toUnits;
        pose.translate(sprite.place.x(), sprite.place.y())
            .scale(sprite.place.width() / art.size().width(), sprite.place.height() / art.size().height());
        return list.drawPart(
            art, pose, style,
            std::max(place.width() / art.size().width(), place.height() / art.size().height()));
    }
    if (!sprite.object) {
        const QPoint cell = sprite.cell + cellShiftOf(m_map, *sprite.layer) - m_firstCell;
        if (snapshot.level.terrain.at(cell.x(), cell.y()) == Ground::Crumbling)
            applyCrumbling(snapshot.state, cell, place, style);
    }
    list.draw(art, place, style);
}

void MapArt::addImage(DrawList& list, const tilemap::MapSprite& sprite, const SpriteStyle& style) {
    constexpr double mostCopies = 10'000;
    if (!m_layerImages.contains(sprite.layer->id)) {
        const QImage image = m_images.picture(*sprite.image);
        m_layerImages[sprite.layer->id] =
            image.isNull() ? Art() : bitmapArt(repeatedToFill(image, *sprite.layer));
    }
    const Art art = m_layerImages.value(sprite.layer->id);
    const QSizeF size = art.size();
    const QRectF covered = sprite.covered;
    if (art.isNull() || covered.width() / size.width() * covered.height() / size.height() > mostCopies)
        return;
    const auto copyAt = [](double place, double side) { return std::llround(std::floor(place / side)); };
    for (auto row = copyAt(covered.top(), size.height()); double(row) * size.height() < covered.bottom();
         ++row) {
        for (auto column = copyAt(covered.left(), size.width());
             double(column) * size.width() < covered.right(); ++column) {
            const QPointF corner(double(column) * size.width(), double(row) * size.height());
            list.draw(art, m_toUnits.mapRect(QRectF(corner + sprite.shift, size)), style);
        }
    }
}

Art MapArt::artOfTile(tilemap::Gid gid) {
    if (const auto known = m_tiles.constFind(gid); known != m_tiles.cend())
        return *known;
    static const QImage ours = tilemap::TileImages().picture({":/builtin/tilesets/knight.png"});
    const tilemap::TileRef tile = m_map.tileOf(gid);
    const bool isOurs = tile.exists() && tile.tileset->tileSize == QSize(cellUnits, cellUnits) &&
                        !tile.tileset->numberedWidth && m_images.picture(tile.tileset->sheet) == ours;
    return m_tiles[gid] =
               isOurs ? vectorTile(tile.id, tilemap::flagsOf(gid)) : bitmapArt(m_images.tile(m_map, gid));
}

Art MapArt::artOfText(const tilemap::MapSprite& sprite) {
    const tilemap::MapObject& object = *sprite.object;
    if (const auto known = m_texts.constFind(object.id); known != m_texts.cend())
        return *known;
    const QRectF box({}, sprite.place.size());
    QStringList looks{QString::number(box.width()), QString::number(box.height())};
    for (const tilemap::Attribute& attribute : object.shapeExtras.attributes)
        looks << attribute.name + '=' + attribute.value;
    looks << object.text;
    return m_texts[object.id] =
               Art::painted("map text " + contentHash(looks.join('\n').toUtf8()), box,
                            [object, box](QPainter& painter) { tilemap::paintText(painter, object, box); });
}

} // namespace tricade::knight
