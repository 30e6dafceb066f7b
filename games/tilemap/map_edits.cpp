#include "games/tilemap/map_edits.h"

#include <QSet>

#include <algorithm>

namespace tricade::tilemap {
namespace {

QList<Layer> takeSubtree(Map& map, int index) {
    QList<Layer> taken = map.layers.mid(index, map.endOfGroup(index) - index);
    map.layers.remove(index, taken.size());
    return taken;
}

void putSubtree(Map& map, int index, QList<Layer> layers, int depth) {
    const int shift = depth - layers.first().depth;
    for (Layer& layer : layers) {
        layer.depth += shift;
        map.layers.insert(index++, std::move(layer));
    }
}

bool canNestDeeper(const Map& map, int index) {
    return std::all_of(map.layers.begin() + index, map.layers.begin() + map.endOfGroup(index),
                       [](const Layer& layer) { return layer.depth + 1 < deepestGroups; });
}

/// The nearest layer before `index` that is no deeper than `depth`; -1 if there is none.
int previousAtMost(const Map& map, int index, int depth) {
    do
        --index;
    while (index >= 0 && map.layers[index].depth > depth);
    return index;
}

} // namespace

Gid highestGid(const Map& map) {
    Gid highest = noTile;
    for (const Layer& layer : map.layers) {
        layer.cells.forEachBlock([&](QRect, std::span<const Gid> cells) {
            for (const Gid gid : cells)
                highest = std::max(highest, withoutFlags(gid));
        });
        for (const MapObject& object : layer.objects)
            highest = std::max(highest, withoutFlags(object.gid));
    }
    return highest;
}

void renumberTiles(Map& map, const std::function<Gid(Gid)>& change) {
    const auto keepingFlags = [&](Gid gid) {
        const Gid changed = withoutFlags(gid) == noTile ? noTile : change(withoutFlags(gid));
        return changed == noTile ? noTile : changed | flagsOf(gid);
    };
    const auto isRenumbered = [&](const MapObject& object) {
        return keepingFlags(object.gid) != object.gid || object.templateLink;
    };
    for (Layer& layer : map.layers) {
        layer.cells.transform(keepingFlags);
        layer.objects.editIf(isRenumbered, [&](MapObject& object) {
            object.gid = keepingFlags(object.gid);
            if (object.templateLink && object.templateLink->original) {
                auto original = std::make_shared<MapObject>(*object.templateLink->original);
                original->gid = keepingFlags(original->gid);
                object.templateLink->original = std::move(original);
            }
        });
    }
}

void makeRoomForTiles(Map& map) {
    const Map before = map;
    Gid next = 1;
    bool moved = false;
    for (int index = 0; index < before.tilesets.size(); ++index) {
        const Tileset& tileset = before.tilesets[index];
        moved = moved || tileset.firstGid != next;
        map.tilesets[index].firstGid = next;
        const bool isLast = index + 1 == before.tilesets.size();
        const Gid reserved = isLast ? 0 : before.tilesets[index + 1].firstGid - tileset.firstGid;
        next += std::max<Gid>({reserved, static_cast<Gid>(tileset.idRange()), 1});
    }
    // A number below the first tileset belongs to none, and must not be given to one.
    bool hasOrphans = false;
    if (moved) {
        renumberTiles(map, [&](Gid gid) {
            const TileRef tile = before.tileOf(gid);
            hasOrphans = hasOrphans || !tile.tileset;
            return tile.tileset ? map.tilesets.at(tile.tileset - before.tilesets.data()).firstGid + tile.id
                                : gid;
        });
    }
    if (!moved || hasOrphans)
        map = before;
}

void editTile(Map& map, Gid gid, const std::function<void(Tile&)>& change) {
    if (const TileRef ref = map.tileOf(gid); ref.tileset) {
        const qsizetype index = ref.tileset - map.tilesets.constData();
        map.tilesets[index].editTile(ref.id, change);
    }
}

void removeTileset(Map& map, int index) {
    const Map before = map;
    const auto usesIt = [&](Gid gid) { return before.tileOf(gid).tileset == &before.tilesets[index]; };
    for (Layer& layer : map.layers)
        layer.objects.removeIf([&](const MapObject& object) { return usesIt(object.gid); });
    renumberTiles(map, [&](Gid gid) { return usesIt(gid) ? noTile : gid; });
    map.tilesets.removeAt(index);
    makeRoomForTiles(map);
}

void resize(Map& map, QSize size, QPoint shift) {
    map.size = size;
    const QPointF pixels(double(shift.x()) * map.tileSize.width(), double(shift.y()) * map.tileSize.height());
    for (Layer& layer : map.layers) {
        layer.ownSize.reset();
        layer.cells = layer.cells.moved(shift);
        if (!map.infinite)
            layer.cells = layer.cells.cropped({{0, 0}, size});
        if (!shift.isNull())
            layer.objects.editIf([](const MapObject&) { return true; },
                                 [&](MapObject& object) { object.position += pixels; });
        if (layer.kind == LayerKind::Image)
            layer.appearance.offset += pixels;
    }
}

void setCellSize(Map& map, QSize pixels) {
    const QTransform scale = QTransform::fromScale(pixels.width() / double(map.tileSize.width()),
                                                   pixels.height() / double(map.tileSize.height()));
    const auto scaleObject = [&](MapObject& object) {
        const QSizeF size = withoutFlags(object.gid) == noTile ? object.size : map.boundsOf(object).size();
        object.position = scale.map(object.position);
        object.size = {size.width() * scale.m11(), size.height() * scale.m22()};
        for (QPointF& point : object.points)
            point = scale.map(point);
    };
    for (Layer& layer : map.layers) {
        layer.appearance.offset = scale.map(layer.appearance.offset);
        layer.objects.editIf([](const MapObject&) { return true; }, scaleObject);
    }
    map.parallaxOrigin = scale.map(map.parallaxOrigin);
    map.tileSize = pixels;
}

int insertLayer(Map& map, Layer layer, int besideId) {
    const int beside = map.indexOfLayer(besideId);
    if (beside < 0)
        return map.addLayer(std::move(layer));
    layer.id = map.nextLayerId;
    putSubtree(map, map.endOfGroup(beside), {layer}, map.layers.at(beside).depth);
    return map.nextLayerId++;
}

void removeLayer(Map& map, int id) {
    takeSubtree(map, map.indexOfLayer(id));
}

int duplicateLayer(Map& map, int id) {
    const int index = map.indexOfLayer(id);
    const int end = map.endOfGroup(index);
    QList<Layer> copies = map.layers.mid(index, end - index);
    for (Layer& copy : copies) {
        copy.id = map.nextLayerId++;
        copy.repeatedId.reset();
        QList<MapObject> objects = copy.objects.toList();
        for (MapObject& object : objects) {
            object.id = map.nextObjectId++;
            object.repeatedId.reset();
        }
        copy.objects = ObjectList(std::move(objects));
    }
    putSubtree(map, end, copies, copies.first().depth);
    return copies.first().id;
}

void raiseLayer(Map& map, int id) {
    const int index = map.indexOfLayer(id);
    const int depth = map.layers.at(index).depth;
    const bool mayEnter = canNestDeeper(map, index);
    const QList<Layer> moving = takeSubtree(map, index);
    if (index == map.layers.size() || map.layers.at(index).depth < depth)
        putSubtree(map, index, moving, std::max(0, depth - 1));
    else if (map.layers.at(index).kind == LayerKind::Group && mayEnter)
        putSubtree(map, index + 1, moving, depth + 1);
    else
        putSubtree(map, map.endOfGroup(index), moving, depth);
}

void lowerLayer(Map& map, int id) {
    const int index = map.indexOfLayer(id);
    const int depth = map.layers.at(index).depth;
    const int previous = previousAtMost(map, index, depth);
    if (previous < 0)
        return;
    const bool mayEnter = canNestDeeper(map, index);
    const QList<Layer> moving = takeSubtree(map, index);
    const Layer neighbour = map.layers.at(previous);
    if (neighbour.depth == depth && neighbour.kind == LayerKind::Group && mayEnter)
        putSubtree(map, index, moving, depth + 1);
    else
        putSubtree(map, previous, moving, neighbour.depth);
}

int groupLayer(Map& map, int id, const QString& name) {
    const int index = map.indexOfLayer(id);
    if (!canNestDeeper(map, index))
        return 0;
    const int depth = map.layers.at(index).depth;
    putSubtree(map, index, takeSubtree(map, index), depth + 1);
    map.layers.insert(index, {.id = map.nextLayerId, .kind = LayerKind::Group, .name = name, .depth = depth});
    return map.nextLayerId++;
}

void ungroupLayer(Map& map, int id) {
    const int index = map.indexOfLayer(id);
    const int depth = map.layers.at(index).depth;
    if (map.layers.at(index).kind == LayerKind::Group) {
        for (int member = map.endOfGroup(index) - 1; member > index; --member)
            --map.layers[member].depth;
        map.layers.removeAt(index);
    } else if (depth > 0) {
        const int group = previousAtMost(map, index, depth - 1);
        const QList<Layer> moving = takeSubtree(map, index);
        putSubtree(map, map.endOfGroup(group), moving, depth - 1);
    }
}

void removeObjects(Map& map, const QList<int>& ids) {
    for (Layer& layer : map.layers) {
        for (const int id : ids)
            layer.objects.remove(id);
    }
}

void reorderObjects(Map& map, const QList<int>& ids, bool toFront) {
    const QSet<int> chosen(ids.begin(), ids.end());
    for (Layer& layer : map.layers) {
        if (std::ranges::none_of(ids, [&](int id) { return layer.objects.find(id) != nullptr; }))
            continue;
        std::vector<const MapObject*> shown;
        for (const MapObject& object : layer.objects)
            shown.push_back(&object);
        // The order counts only on a layer that is drawn in it.
        if (!std::exchange(layer.drawsInListOrder, true))
            std::ranges::stable_sort(shown, {}, [](const MapObject* object) { return object->position.y(); });
        std::stable_partition(shown.begin(), shown.end(), [&](const MapObject* object) {
            return chosen.contains(object->id) != toFront;
        });
        ObjectList reordered;
        for (const MapObject* object : shown)
            reordered.append(*object);
        layer.objects = reordered;
    }
}

} // namespace tricade::tilemap
