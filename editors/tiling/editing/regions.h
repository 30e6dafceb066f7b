#pragma once

#include "editors/tiling/editing/stamp.h"

namespace tricade::tiling {

/// A set of cells: those that are not empty. A QRegion would take seconds over a speckled selection.
using Region = CellGrid;

inline constexpr Gid inRegion = 1;

/// A cell's top left corner, or a step of that many cells, in the map's pixels.
inline QPointF pixelsOf(QPoint cell, QSize tileSize) {
    return {double(cell.x()) * tileSize.width(), double(cell.y()) * tileSize.height()};
}

/// The cells from one end to the other, each touching the last.
QList<QPoint> cellsAlong(QPoint from, QPoint to);

Region rectangleRegion(QRect area);
/// The cells whose centres lie within the ellipse that fills `area`.
Region ellipseRegion(QRect area);
/// The cells of a region that have a side on its edge.
Region rimOf(const Region& region);
/// The cells like the one at `start` that can be reached from it within `area`, and `within` if not empty.
Region floodRegion(const CellGrid& cells, QPoint start, QRect area, const Region& within = {});
/// The cells of `area` that hold that tile, however flipped.
Region regionOfTile(const CellGrid& cells, Gid gid, QRect area);

Region united(Region region, const Region& more);
/// The cells of `cells` that lie outside, or inside, the region.
CellGrid without(CellGrid cells, const Region& region);
CellGrid inside(const CellGrid& cells, const Region& region);

/// Calls `combine(start, target's row, source's row)` for each row of each block that `source` stores, and
/// keeps what it leaves in the target's row.
void combineRows(CellGrid& target, const CellGrid& source,
                 const std::function<void(QPoint, std::span<Gid>, std::span<const Gid>)>& combine);

} // namespace tricade::tiling
