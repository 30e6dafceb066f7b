#include "games/tilemap/object_index.h"

#include <algorithm>

namespace tricade::tilemap {

ObjectIndex::Box ObjectIndex::boxOf(const Map& map, const MapObject& object) {
    const QRectF bounds = map.boundsOf(object);
    QPointF least = object.position;
    QPointF most = least;
    for (const QPointF corner :
         {bounds.topLeft(), bounds.topRight(), bounds.bottomLeft(), bounds.bottomRight()}) {
        const QPointF point = object.rotated(corner);
        least = {std::min(least.x(), point.x()), std::min(least.y(), point.y())};
        most = {std::max(most.x(), point.x()), std::max(most.y(), point.y())};
    }
    // A little outwards, to make up for what a float rounds away.
    const auto edge = [](double place, int way) {
        return static_cast<float>(std::clamp(place + way * (1 + std::abs(place) * 1e-6), -1e30, 1e30));
    };
    return {edge(least.x(), -1), edge(least.y(), -1), edge(most.x(), 1), edge(most.y(), 1), &object};
}

std::vector<const MapObject*> ObjectIndex::objectsIn(const Map& map, const Layer& layer, const QRectF& area) {
    if (map.tileSize != m_tileSize || map.tilesets != m_tilesets || m_layers.size() > map.layers.size())
        m_layers.clear();
    m_tileSize = map.tileSize;
    m_tilesets = map.tilesets;

    IndexedLayer& indexed = m_layers[layer.id];
    layer.objects.forEachChangeSince(
        indexed.objects, [&](ObjectList::Rank rank, const MapObject* /*before*/, const MapObject* after) {
            if (rank >= indexed.boxes.size())
                indexed.boxes.resize(rank + std::size_t{1});
            indexed.boxes[rank] = after ? boxOf(map, *after) : Box();
        });
    indexed.objects = layer.objects;

    std::vector<const MapObject*> found;
    for (const Box& box : indexed.boxes) {
        if (box.left <= area.right() && box.right >= area.left() && box.top <= area.bottom() &&
            box.bottom >= area.top() && box.object)
            found.push_back(box.object);
    }
    if (!layer.drawsInListOrder)
        std::ranges::stable_sort(found, {}, [](const MapObject* object) { return object->position.y(); });
    return found;
}

} // namespace tricade::tilemap
