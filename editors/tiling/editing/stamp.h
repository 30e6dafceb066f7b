#pragma once

#include "games/tilemap/map.h"

namespace tricade::tiling {

// The tile tools are written in the model's terms throughout.
using namespace tilemap;

/// What the brush holds: a block of cells from (0, 0). Its empty cells leave the map as it is.
struct Stamp {
    QSize size{0, 0};
    CellGrid cells;

    static Stamp of(Gid gid);
    static Stamp capture(const CellGrid& from, QRect area);

    bool isEmpty() const { return cells.isEmpty(); }
    /// The tiles turn with the block.
    Stamp flipped(Qt::Orientation direction) const;
    Stamp turnedClockwise() const;

    bool operator==(const Stamp&) const = default;
};

} // namespace tricade::tiling
