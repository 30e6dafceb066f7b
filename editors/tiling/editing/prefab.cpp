#include "editors/tiling/editing/prefab.h"

#include "editors/tiling/editing/clipping.h"
#include "editors/tiling/editing/patch.h"
#include "games/tilemap/map_edits.h"
#include "games/tilemap/map_report.h"

#include <QSet>

namespace tricade::tiling {
namespace {

QPoint cellOf(QPointF pixels, QSize tileSize) {
    return {qFloor(pixels.x() / tileSize.width()), qFloor(pixels.y() / tileSize.height())};
}

Layer& layerFor(Map& map, const Layer& wanted) {
    const auto same = std::ranges::find_if(map.layers, [&](const Layer& layer) {
        return layer.kind == wanted.kind && layer.name == wanted.name && !map.appearanceOf(layer).locked;
    });
    if (same != map.layers.end())
        return *same;
    return *map.layer(map.addLayer({.kind = wanted.kind,
                                    .name = wanted.name,
                                    .appearance = wanted.appearance,
                                    .properties = wanted.properties}));
}

} // namespace

std::optional<Map> capturePrefab(const Map& from, const Region& cells, const QList<int>& objects) {
    const QSize side = from.tileSize;
    Map prefab{.tileSize = side, .nextObjectId = from.nextObjectId, .tilesets = from.tilesets};
    prefab.properties.setText(gameProperty, gameOf(from));
    prefab.properties.setBoolean(prefabProperty, true);
    QRect area = cells.bounds();
    QSet<int> ids;
    for (const Layer& layer : from.layers) {
        const Appearance appearance = from.appearanceOf(layer);
        Layer part{.kind = layer.kind,
                   .name = layer.name,
                   .appearance = appearance,
                   .properties = layer.properties,
                   .cells = inside(layer.cells, cells)};
        QList<MapObject> taken;
        for (const MapObject& object : layer.objects) {
            const QRectF bounds = object.rotatedBounds(from.boundsOf(object)).translated(appearance.offset);
            if (appearance.locked ||
                (cells.at(cellOf(bounds.center(), side)) == noTile && !objects.contains(object.id)))
                continue;
            taken << object;
            ids << object.id;
            area |= QRect(cellOf(bounds.topLeft(), side),
                          cellOf(bounds.bottomRight() - QPointF(0.01, 0.01), side))
                        .normalized();
        }
        part.objects = ObjectList(taken);
        if (!appearance.locked && (!part.cells.isEmpty() || !taken.isEmpty()))
            prefab.addLayer(std::move(part));
    }
    if (prefab.layers.isEmpty())
        return std::nullopt;
    prefab.size = area.size().expandedTo({1, 1});
    for (Layer& layer : prefab.layers) {
        layer.cells = layer.cells.moved(-area.topLeft());
        layer.objects.editIf([](const MapObject&) { return true; },
                             [&](MapObject& object) {
                                 object.position -= pixelsOf(area.topLeft(), side);
                                 object.properties.redirectObjects(
                                     [&](int id) { return ids.contains(id) ? id : 0; });
                             });
    }
    // Only the tilesets that it uses.
    Map trimmed = prefab;
    trimmed.tilesets.clear();
    Map result = withTilesOf(trimmed, prefab);
    result.tilesets = trimmed.tilesets;
    return result;
}

QList<int> placePrefab(Map& into, Map prefab, QPoint corner) {
    if (prefab.tileSize != into.tileSize)
        setCellSize(prefab, into.tileSize);
    prefab = withTilesOf(into, prefab);
    QHash<int, int> copyOf;
    for (int next = into.nextObjectId; const Layer& layer : std::as_const(prefab.layers)) {
        for (const MapObject& object : layer.objects)
            copyOf.insert(object.id, next++);
    }
    QList<int> ids;
    for (const Layer& part : std::as_const(prefab.layers)) {
        if (part.cells.isEmpty() && part.objects.isEmpty())
            continue;
        Layer& layer = layerFor(into, part);
        apply(layer.cells, constrained(into, part.cells.moved(corner), {}));
        const QPointF shift =
            pixelsOf(corner, into.tileSize) + part.appearance.offset - into.appearanceOf(layer).offset;
        for (MapObject object : part.objects) {
            object.position += shift;
            object.properties.redirectObjects([&](int id) { return copyOf.value(id, 0); });
            ids << into.addObject(layer.id, std::move(object));
        }
    }
    return ids;
}

} // namespace tricade::tiling
