#include "editors/tiling/editing/stamp.h"

namespace tricade::tiling {

Stamp Stamp::of(Gid gid) {
    Stamp stamp{{1, 1}};
    stamp.cells.set({0, 0}, gid);
    return stamp;
}

Stamp Stamp::capture(const CellGrid& from, QRect area) {
    return {area.size(), from.cropped(area).moved(-area.topLeft())};
}

Stamp Stamp::flipped(Qt::Orientation direction) const {
    Stamp result{size};
    cells.forEach([&](QPoint cell, Gid gid) {
        if (direction == Qt::Horizontal)
            result.cells.set({size.width() - 1 - cell.x(), cell.y()}, gid ^ flippedHorizontally);
        else
            result.cells.set({cell.x(), size.height() - 1 - cell.y()}, gid ^ flippedVertically);
    });
    return result;
}

Stamp Stamp::turnedClockwise() const {
    Stamp result{size.transposed()};
    cells.forEach([&](QPoint cell, Gid gid) {
        result.cells.set({size.height() - 1 - cell.y(), cell.x()}, tilemap::turnedClockwise(gid));
    });
    return result;
}

} // namespace tricade::tiling
