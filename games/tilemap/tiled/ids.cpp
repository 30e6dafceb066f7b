#include "games/tilemap/tiled/ids.h"

#include "games/tilemap/tiled/mapping.h"

#include <QSet>

namespace tricade::tilemap::tiled {
namespace {

template <class SomeProperties>
void addReferences(const SomeProperties& properties, QSet<int>& ids) {
    for (const Property& property : properties) {
        if (property.type == PropertyType::Object)
            ids << property.toInt().value_or(0);
        addReferences(property.members, ids);
    }
}

QSet<int> referencedObjects(const Map& map) {
    QSet<int> ids;
    addReferences(map.properties, ids);
    for (const Layer& layer : map.layers) {
        addReferences(layer.properties, ids);
        for (const MapObject& object : layer.objects)
            addReferences(object.properties, ids);
    }
    return ids;
}

/// Gives an id to those that have none, and returns the ones that repeat an id.
template <class Item>
std::vector<Item*> assignMissing(const std::vector<Item*>& items, int& next) {
    QSet<int> taken;
    std::vector<Item*> repeats;
    for (Item* item : items) {
        next = std::max(next, item->id + 1);
        if (item->id != 0 && taken.contains(item->id))
            repeats.push_back(item);
        taken << item->id;
    }
    for (Item* item : items)
        item->id = item->id == 0 ? next++ : item->id;
    return repeats;
}

template <class Item>
void assignStandIns(const std::vector<Item*>& repeats, int& next) {
    for (Item* item : repeats)
        item->repeatedId = std::exchange(item->id, next++);
}

int counterBelow(const QSet<int>& standIns, int next) {
    while (standIns.contains(next - 1))
        --next;
    return next;
}

} // namespace

void assignIds(Map& map, ObjectsOfLayers&& objects) {
    std::vector<Layer*> layers;
    for (Layer& layer : map.layers)
        layers.push_back(&layer);
    assignStandIns(assignMissing(layers, map.nextLayerId), map.nextLayerId);

    std::vector<MapObject*> all;
    for (auto& [index, ofLayer] : objects) {
        for (MapObject& object : ofLayer)
            all.push_back(&object);
    }
    if (const auto repeats = assignMissing(all, map.nextObjectId); !repeats.empty()) {
        // A property that leads nowhere must not come to lead to a stand-in.
        QSet<int> referenced = referencedObjects(map);
        for (const MapObject* object : all)
            addReferences(object->properties, referenced);
        for (const int id : std::as_const(referenced))
            map.nextObjectId = id < highestId ? std::max(map.nextObjectId, id + 1) : map.nextObjectId;
        assignStandIns(repeats, map.nextObjectId);
    }
    for (auto& [index, ofLayer] : objects)
        map.layers[index].objects = ObjectList(std::move(ofLayer));
}

Map withIdsForSaving(Map map) {
    QSet<int> layers;
    QSet<int> objects;
    for (const Layer& layer : std::as_const(map.layers)) {
        if (layer.repeatedId)
            layers << layer.id;
        for (const MapObject& object : layer.objects) {
            if (object.repeatedId)
                objects << object.id;
        }
    }
    for (const int id : objects.isEmpty() ? QSet<int>() : referencedObjects(map)) {
        if (objects.remove(id))
            map.object(id)->repeatedId.reset();
    }
    map.nextLayerId = counterBelow(layers, map.nextLayerId);
    map.nextObjectId = counterBelow(objects, map.nextObjectId);
    return map;
}

} // namespace tricade::tilemap::tiled
