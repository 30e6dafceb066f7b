#pragma once

#include "editors/tiling/editing/regions.h"

namespace tricade::tiling {

/// What a tool is about to paint. Its empty cells leave the layer alone; `erased` empties a cell.
using Patch = CellGrid;

inline constexpr Gid erased = allFlags;

/// A stamp, and how it is laid down.
struct Brush {
    Stamp stamp;
    /// Each cell gets one of the stamp's tiles, by their probabilities, instead of the stamp as a block.
    bool random = false;
    /// The same seed paints the same tiles, so a preview shows what a click will do.
    std::uint64_t seed = 1;
};

/// Added to a seed, it gives each cell its own random choices, whatever the order of painting.
std::uint64_t luckOf(QPoint cell);

/// The brush pressed down with its centre on each of the cells.
Patch dabs(const Map& map, const Brush& brush, const QList<QPoint>& cells);
/// The region covered with the stamp, repeated from `origin`.
Patch filled(const Map& map, const Brush& brush, const Region& region, QPoint origin);
Patch erasing(const Region& region);

/// Where painting may land, and where else it is repeated.
struct PaintRules {
    /// Empty for no limit.
    Region selection;
    /// Horizontal repeats the left on the right, about the middle of the map.
    Qt::Orientations mirrors;
};

/// The patch with its mirror images, less what falls outside the map or the selection.
Patch constrained(const Map& map, Patch patch, const PaintRules& rules);
void apply(CellGrid& cells, const Patch& patch);

/// The cells that tools may fill or select around `near`: the map, or on an infinite map its content.
QRect workingArea(const Map& map, QPoint near);

} // namespace tricade::tiling
