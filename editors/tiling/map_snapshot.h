#pragma once

#include "games/tilemap/map.h"

#include <memory>
#include <vector>

namespace tricade::tiling {

/// A map as the undo history keeps it. Neighbouring snapshots share whole layers, so a step costs little more
/// in a map with many of them.
class MapSnapshot {
public:
    MapSnapshot() = default;
    /// It shares with `neighbour` the layers that are the same in both.
    MapSnapshot(tilemap::Map map, const MapSnapshot& neighbour);

    tilemap::Map map() const;

    bool operator==(const MapSnapshot& other) const;

private:
    tilemap::Map m_withoutLayers;
    std::vector<std::shared_ptr<const tilemap::Layer>> m_layers;
};

} // namespace tricade::tiling
