#include "editors/tiling/map_snapshot.h"

#include <QHash>

#include <algorithm>

namespace tricade::tiling {

MapSnapshot::MapSnapshot(tilemap::Map map, const MapSnapshot& neighbour) : m_withoutLayers(std::move(map)) {
    const QList<tilemap::Layer> layers = std::exchange(m_withoutLayers.layers, {});
    if (m_withoutLayers.tilesets == neighbour.m_withoutLayers.tilesets)
        m_withoutLayers.tilesets = neighbour.m_withoutLayers.tilesets;
    QHash<int, std::shared_ptr<const tilemap::Layer>> known;
    for (const auto& layer : neighbour.m_layers)
        known.insert(layer->id, layer);
    m_layers.reserve(layers.size());
    for (const tilemap::Layer& layer : layers) {
        const auto old = known.value(layer.id);
        m_layers.push_back(old && *old == layer ? old : std::make_shared<const tilemap::Layer>(layer));
    }
}

tilemap::Map MapSnapshot::map() const {
    tilemap::Map map = m_withoutLayers;
    map.layers.reserve(std::ssize(m_layers));
    for (const auto& layer : m_layers)
        map.layers << *layer;
    return map;
}

bool MapSnapshot::operator==(const MapSnapshot& other) const {
    return m_withoutLayers == other.m_withoutLayers &&
           std::ranges::equal(m_layers, other.m_layers, [](const auto& mine, const auto& theirs) {
               return mine == theirs || *mine == *theirs;
           });
}

} // namespace tricade::tiling
