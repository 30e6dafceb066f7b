#include "editors/tiling/editing/patch.h"

#include "games/core/geometry.h"
#include "games/core/random.h"

#include <algorithm>
#include <vector>

namespace tricade::tiling {
namespace {

class TileLottery {
public:
    TileLottery(const Map& map, const Brush& brush) : m_seed(brush.seed) {
        if (!brush.random)
            return;
        brush.stamp.cells.forEach([&](QPoint, Gid gid) {
            // A tile of probability 0 is still used if there is nothing else.
            constexpr double least = 1e-9;
            const double weight = std::max(least, map.tileOf(gid).tile().probability);
            m_limits.push_back(weight + (m_limits.empty() ? 0 : m_limits.back()));
            m_tiles.push_back(gid);
        });
    }

    Gid at(QPoint cell) const {
        Random random(m_seed + luckOf(cell));
        return m_tiles[std::ranges::lower_bound(m_limits, random.fraction() * m_limits.back()) -
                       m_limits.begin()];
    }

private:
    std::uint64_t m_seed;
    std::vector<double> m_limits;
    std::vector<Gid> m_tiles;
};

/// As apply, but keeps the marks for erasing.
void overlay(Patch& patch, const Patch& above) {
    combineRows(patch, above, [](QPoint, std::span<Gid> row, std::span<const Gid> top) {
        std::ranges::transform(row, top, row.begin(),
                               [](Gid old, Gid gid) { return gid == noTile ? old : gid; });
    });
}

Patch mirrorImage(const Patch& patch, QSize mapSize, Qt::Orientation direction) {
    const Gid flip = direction == Qt::Horizontal ? flippedHorizontally : flippedVertically;
    Patch image;
    std::vector<Gid> row(CellGrid::blockSide);
    patch.forEachBlock([&](QRect area, std::span<const Gid> cells) {
        for (int y = 0; y < area.height(); ++y) {
            std::ranges::transform(cells.subspan(y * row.size(), row.size()), row.begin(),
                                   [&](Gid gid) { return withoutFlags(gid) == noTile ? gid : gid ^ flip; });
            if (direction == Qt::Horizontal) {
                std::ranges::reverse(row);
                image.writeRow({mapSize.width() - 1 - area.right(), area.y() + y}, row);
            } else {
                image.writeRow({area.x(), mapSize.height() - 1 - area.y() - y}, row);
            }
        }
    });
    return image;
}

} // namespace

std::uint64_t luckOf(QPoint cell) {
    return Random(std::uint64_t(std::uint32_t(cell.x())) << 32U | std::uint32_t(cell.y())).next();
}

Patch dabs(const Map& map, const Brush& brush, const QList<QPoint>& cells) {
    Patch patch;
    if (brush.stamp.isEmpty())
        return patch;
    const TileLottery lottery(map, brush);
    const QPoint centre(brush.stamp.size.width() / 2, brush.stamp.size.height() / 2);
    for (const QPoint cell : cells) {
        if (brush.random)
            patch.set(cell, lottery.at(cell));
        else if (centre.isNull())
            patch.set(cell, brush.stamp.cells.at({0, 0}));
        else
            overlay(patch, brush.stamp.cells.moved(cell - centre));
    }
    return patch;
}

Patch filled(const Map& map, const Brush& brush, const Region& region, QPoint origin) {
    Patch patch;
    if (brush.stamp.isEmpty())
        return patch;
    const TileLottery lottery(map, brush);
    const QSize size = brush.stamp.size;
    std::vector<Gid> pattern(size.width());
    combineRows(patch, region, [&](QPoint start, std::span<Gid> row, std::span<const Gid> marks) {
        brush.stamp.cells.readRow({0, floorMod(start.y() - origin.y(), size.height())}, pattern);
        int column = floorMod(start.x() - origin.x(), size.width());
        for (int x = 0; x < std::ssize(row); ++x) {
            if (marks[x] != noTile)
                row[x] = brush.random ? lottery.at(start + QPoint(x, 0)) : pattern[column];
            column = column + 1 == size.width() ? 0 : column + 1;
        }
    });
    return patch;
}

Patch erasing(const Region& region) {
    Patch patch = region;
    patch.transform([](Gid) { return erased; });
    return patch;
}

Patch constrained(const Map& map, Patch patch, const PaintRules& rules) {
    for (const Qt::Orientation direction : {Qt::Horizontal, Qt::Vertical}) {
        if (rules.mirrors.testFlag(direction)) {
            Patch both = mirrorImage(patch, map.size, direction);
            overlay(both, patch);
            patch = both;
        }
    }
    if (!map.infinite)
        patch = patch.cropped({{0, 0}, map.size});
    return rules.selection.isEmpty() ? patch : inside(patch, rules.selection);
}

void apply(CellGrid& cells, const Patch& patch) {
    combineRows(cells, patch, [](QPoint, std::span<Gid> row, std::span<const Gid> changes) {
        std::ranges::transform(row, changes, row.begin(), [](Gid old, Gid gid) {
            return gid == noTile ? old : gid == erased ? noTile : gid;
        });
    });
}

QRect workingArea(const Map& map, QPoint near) {
    if (!map.infinite)
        return {{0, 0}, map.size};
    constexpr int reach = 2048;
    return map.bounds() & QRect(near - QPoint(reach, reach), near + QPoint(reach, reach));
}

} // namespace tricade::tiling
