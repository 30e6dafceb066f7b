#pragma once

#include "games/tilemap/map.h"

#include <QHash>

#include <vector>

namespace tricade::tilemap {

/// Finds the objects in a part of a map. It keeps their boxes side by side in memory, and from one version of
/// the map to the next measures only the objects that have changed.
class ObjectIndex {
public:
    /// Those whose rotated bounds, tile or position touch `area`, back to front. `layer` is one of the map's,
    /// and `area` is in its pixels. The list is good until the next call, which uses its memory again.
    const std::vector<const MapObject*>& objectsIn(const Map& map, const Layer& layer, const QRectF& area);

private:
    struct Box {
        float left = 0;
        float top = 0;
        float right = 0;
        float bottom = 0;
        /// Null where an object has been removed.
        const MapObject* object = nullptr;
    };
    struct IndexedLayer {
        ObjectList objects;
        /// By rank.
        std::vector<Box> boxes;
    };

    static Box boxOf(const Map& map, const MapObject& object);

    QHash<int, IndexedLayer> m_layers;
    /// What the size of a tile object depends on.
    QList<Tileset> m_tilesets;
    QSize m_tileSize;
    std::vector<const Box*> m_touching;
    std::vector<const MapObject*> m_found;
};

} // namespace tricade::tilemap
