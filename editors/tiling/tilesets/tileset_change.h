#pragma once

#include "games/tilemap/tileset.h"

namespace tricade::tiling {

/// One edit of a tileset that others edit too. It touches only the values in which `from` and `to` differ, so
/// it can be made and taken back whatever has happened to the rest.
struct TilesetChange {
    tilemap::Tileset from;
    tilemap::Tileset to;

    TilesetChange reversed() const { return {to, from}; }
    void applyTo(tilemap::Tileset& tileset) const;
};

} // namespace tricade::tiling
