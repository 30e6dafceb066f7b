#include "games/tilemap/map.h"

#include "games/tilemap/map_edits.h"

#include <algorithm>

namespace tricade::tilemap {
namespace {

Argb multiplied(Argb first, Argb second) {
    Argb product = 0;
    for (unsigned shift = 0; shift < 32; shift += 8)
        product |= ((first >> shift & 0xFFU) * (second >> shift & 0xFFU) + 127) / 255 << shift;
    return product;
}

void applyGroup(Appearance& member, const Appearance& group) {
    member.visible = member.visible && group.visible;
    member.locked = member.locked || group.locked;
    member.opacity *= group.opacity;
    member.offset += group.offset;
    member.parallax = {member.parallax.x() * group.parallax.x(), member.parallax.y() * group.parallax.y()};
    if (group.tint)
        member.tint = multiplied(member.tint.value_or(0xFFFFFFFF), *group.tint);
}

QRectF boundsOfPoints(const QList<QPointF>& points) {
    QPointF least = points.value(0);
    QPointF most = least;
    for (const QPointF& point : points) {
        least = {std::min(least.x(), point.x()), std::min(least.y(), point.y())};
        most = {std::max(most.x(), point.x()), std::max(most.y(), point.y())};
    }
    return {least, most};
}

} // namespace

const Tile& TileRef::tile() const {
    static const Tile none;
    return tileset ? tileset->tile(id) : none;
}

QRect Map::bounds() const {
    QRect used;
    if (infinite) {
        for (const Layer& each : layers)
            used |= each.cells.bounds();
    }
    return used.isEmpty() ? QRect({0, 0}, size) : used;
}

TileRef Map::tileOf(Gid gid) const {
    gid = withoutFlags(gid);
    for (auto tileset = tilesets.crbegin(); gid != noTile && tileset != tilesets.crend(); ++tileset) {
        if (tileset->firstGid <= gid)
            return {&*tileset, static_cast<int>(gid - tileset->firstGid)};
    }
    return {};
}

int Map::indexOfLayer(int id) const {
    const auto found = std::ranges::find(layers, id, &Layer::id);
    return found == layers.end() ? -1 : static_cast<int>(found - layers.begin());
}

const Layer* Map::layer(int id) const {
    const int index = indexOfLayer(id);
    return index < 0 ? nullptr : &layers[index];
}

Layer* Map::layer(int id) {
    const int index = indexOfLayer(id);
    return index < 0 ? nullptr : &layers[index];
}

int Map::endOfGroup(int index) const {
    int end = index + 1;
    while (end < layers.size() && layers[end].depth > layers[index].depth)
        ++end;
    return end;
}

Appearance Map::appearanceOf(const Layer& layer) const {
    Appearance result = layer.appearance;
    int depth = layer.depth;
    for (int index = depth > 0 ? indexOfLayer(layer.id) : -1; index >= 0 && depth > 0; --index) {
        if (layers[index].depth < depth) {
            depth = layers[index].depth;
            applyGroup(result, layers[index].appearance);
        }
    }
    return result;
}

const Layer* Map::layerOfObject(int id) const {
    for (const Layer& each : layers) {
        if (each.objects.find(id))
            return &each;
    }
    return nullptr;
}

const MapObject* Map::object(int id) const {
    const Layer* owner = layerOfObject(id);
    return owner ? owner->objects.find(id) : nullptr;
}

MapObject* Map::object(int id) {
    const Layer* owner = layerOfObject(id);
    return owner ? layer(owner->id)->objects.edit(id) : nullptr;
}

QString Map::typeOf(const MapObject& object) const {
    return object.type.isEmpty() ? tileOf(object.gid).tile().type : object.type;
}

Properties Map::propertiesOf(const MapObject& object) const {
    Properties all = object.properties;
    if (object.templateLink && object.templateLink->original)
        all.inherit(object.templateLink->original->properties);
    all.inherit(tileOf(object.gid).tile().properties);
    return all;
}

QRectF Map::boundsOf(const MapObject& object) const {
    if (object.hasPoints())
        return boundsOfPoints(object.points).translated(object.position);
    if (withoutFlags(object.gid) == noTile)
        return {object.position, object.size};
    const TileRef tile = tileOf(object.gid);
    const QSizeF own = sizeOf(object.gid);
    const QSizeF shown(object.size.width() != 0 ? object.size.width() : own.width(),
                       object.size.height() != 0 ? object.size.height() : own.height());
    const QPointF anchor = tile.tileset ? tile.tileset->objectAnchor() : QPointF(0, 1);
    return {object.position - QPointF(anchor.x() * shown.width(), anchor.y() * shown.height()), shown};
}

QSize Map::sizeOf(Gid gid) const {
    const TileRef tile = tileOf(gid);
    const TilePicture picture = tile.tileset ? tile.tileset->pictureOf(tile.id) : TilePicture();
    if (!picture.image)
        return tileSize;
    const QSize size = picture.part.isNull() ? picture.image->size : picture.part.size();
    return size.isEmpty() ? tileSize : size;
}

QRectF Map::placeOfTile(Gid gid, const QRectF& box) const {
    const Tileset* tileset = tileOf(gid).tileset;
    const QSizeF own = sizeOf(gid);
    const QSizeF size =
        tileset && tileset->keepsAspect() ? own.scaled(box.size(), Qt::KeepAspectRatio) : box.size();
    // The offset is in the tile's own pixels, so it grows with them.
    const QPoint offset = tileset ? tileset->drawOffset : QPoint();
    const QPointF centre = box.center() + QPointF(offset.x() * size.width() / own.width(),
                                                  offset.y() * size.height() / own.height());
    const bool isOnItsSide = (gid & flippedDiagonally) != 0;
    // On its side, the box keeps its bottom left corner.
    const double lean = isOnItsSide ? (box.height() - box.width()) / 2 : 0;
    QRectF place({}, isOnItsSide ? size.transposed() : size);
    place.moveCenter(centre + QPointF(lean, lean));
    return place;
}

int Map::addLayer(Layer layer) {
    layer.id = nextLayerId++;
    layers.append(std::move(layer));
    return layers.constLast().id;
}

int Map::addObject(int layerId, MapObject object) {
    object.id = nextObjectId;
    object.repeatedId.reset();
    layer(layerId)->objects.append(std::move(object));
    return nextObjectId++;
}

Gid Map::addTileset(Tileset tileset) {
    // Above every cell too: those of a missing tileset must not turn into tiles of the new one.
    tileset.firstGid = highestGid(*this) + 1;
    if (!tilesets.isEmpty()) {
        const Tileset& last = tilesets.constLast();
        tileset.firstGid = std::max<Gid>(tileset.firstGid, last.firstGid + std::max(1, last.idRange()));
    }
    tilesets.append(std::move(tileset));
    return tilesets.constLast().firstGid;
}

} // namespace tricade::tilemap
