#include "games/tilemap/object_index.h"

#include <algorithm>

namespace tricade::tilemap {

ObjectIndex::Box ObjectIndex::boxOf(const Map& map, const MapObject& object) {
    QRectF bounds = map.boundsOf(object).normalized();
    if (withoutFlags(object.gid) != noTile)
        bounds |= map.placeOfTile(object.gid, bounds);
    bounds = object.rotatedBounds(bounds);
    const QPointF least(std::min(bounds.left(), object.position.x()),
                        std::min(bounds.top(), object.position.y()));
    const QPointF most(std::max(bounds.right(), object.position.x()),
                       std::max(bounds.bottom(), object.position.y()));
    // A little outwards, to make up for what a float rounds away.
    const auto edge = [](double place, int way) {
        return static_cast<float>(std::clamp(place + way * (1 + std::abs(place) * 1e-6), -1e30, 1e30));
    };
    return {edge(least.x(), -1), edge(least.y(), -1), edge(most.x(), 1), edge(most.y(), 1), &object};
}

const std::vector<const MapObject*>& ObjectIndex::objectsIn(const Map& map, const Layer& layer,
                                                            const QRectF& area) {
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

    m_touching.clear();
    for (const Box& box : indexed.boxes) {
        if (box.left <= area.right() && box.right >= area.left() && box.top <= area.bottom() &&
            box.bottom >= area.top() && box.object)
            m_touching.push_back(&box);
    }
    // The boxes lie in the layer's order, which settles ties. A stable sort would allocate.
    if (!layer.drawsInListOrder)
        std::ranges::sort(m_touching, {},
                          [](const Box* box) { return std::pair(box->object->position.y(), box); });
    m_found.clear();
    for (const Box* box : m_touching)
        m_found.push_back(box->object);
    return m_found;
}

} // namespace tricade::tilemap
