#include "editors/tiling/editing/regions.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

namespace tricade::tiling {
namespace {

/// The cells of an area as one flat array, in which a flood spreads a row at a time.
class Flood {
public:
    Flood(const CellGrid& cells, Gid wanted, QRect area, const Region& within)
        : m_area(area), m_states(std::size_t(area.width()) * area.height()) {
        std::vector<Gid> row(area.width());
        std::vector<Gid> allowed(area.width(), inRegion);
        for (int y = 0; y < area.height(); ++y) {
            cells.readRow({area.x(), area.y() + y}, row);
            if (!within.isEmpty())
                within.readRow({area.x(), area.y() + y}, allowed);
            std::ranges::transform(row, allowed, rowAt(y), [&](Gid gid, Gid mark) {
                return gid == wanted && mark != noTile ? Open : Closed;
            });
        }
    }

    void spreadFrom(QPoint start) {
        for (m_seeds = {start - m_area.topLeft()}; !m_seeds.empty();) {
            const QPoint seed = m_seeds.back();
            m_seeds.pop_back();
            State* row = rowAt(seed.y());
            if (row[seed.x()] != Open)
                continue;
            int left = seed.x();
            while (left > 0 && row[left - 1] == Open)
                --left;
            int end = left;
            while (end < m_area.width() && row[end] == Open)
                row[end++] = Filled;
            sow(seed.y() - 1, left, end);
            sow(seed.y() + 1, left, end);
        }
    }

    Region region() {
        Region filled;
        std::vector<Gid> row(m_area.width());
        for (int y = 0; y < m_area.height(); ++y) {
            std::transform(rowAt(y), rowAt(y) + m_area.width(), row.begin(),
                           [](State state) { return state == Filled ? inRegion : noTile; });
            filled.writeRow({m_area.x(), m_area.y() + y}, row);
        }
        return filled;
    }

private:
    enum State : std::uint8_t { Closed, Open, Filled };

    State* rowAt(int y) { return m_states.data() + std::size_t(y) * m_area.width(); }

    void sow(int y, int left, int end) {
        if (y < 0 || y >= m_area.height())
            return;
        const State* row = rowAt(y);
        for (int x = left; x < end; ++x) {
            if (row[x] == Open && (x == left || row[x - 1] != Open))
                m_seeds.emplace_back(x, y);
        }
    }

    QRect m_area;
    std::vector<State> m_states;
    std::vector<QPoint> m_seeds;
};

} // namespace

QList<QPoint> cellsAlong(QPoint from, QPoint to) {
    const QPoint way = to - from;
    const int steps = std::max(std::abs(way.x()), std::abs(way.y()));
    QList<QPoint> cells{from};
    for (int step = 1; step <= steps; ++step)
        cells << from + (QPointF(way) * step / steps).toPoint();
    return cells;
}

Region rectangleRegion(QRect area) {
    Region region;
    const std::vector<Gid> row(std::max(0, area.width()), inRegion);
    for (int y = area.top(); y <= area.bottom(); ++y)
        region.writeRow({area.x(), y}, row);
    return region;
}

Region ellipseRegion(QRect area) {
    Region region;
    const std::vector<Gid> row(area.width(), inRegion);
    for (int y = 0; y < area.height(); ++y) {
        const double height = (2.0 * y + 1) / area.height() - 1;
        const double reach = area.width() / 2.0 * std::sqrt(1 - height * height);
        const int inset = std::min(int(std::ceil(area.width() / 2.0 - reach - 0.5)), (area.width() - 1) / 2);
        region.writeRow(area.topLeft() + QPoint(inset, y), std::span(row).first(area.width() - 2 * inset));
    }
    return region;
}

Region rimOf(const Region& region) {
    Region core = region;
    for (const QPoint side : {QPoint(1, 0), QPoint(-1, 0), QPoint(0, 1), QPoint(0, -1)})
        core = inside(core, region.moved(side));
    return without(region, core);
}

Region floodRegion(const CellGrid& cells, QPoint start, QRect area, const Region& within) {
    if (!area.contains(start))
        return {};
    Flood flood(cells, cells.at(start), area, within);
    flood.spreadFrom(start);
    return flood.region();
}

Region regionOfTile(const CellGrid& cells, Gid gid, QRect area) {
    Region region;
    std::vector<Gid> row(area.width());
    for (int y = area.top(); y <= area.bottom(); ++y) {
        cells.readRow({area.x(), y}, row);
        for (Gid& cell : row)
            cell = withoutFlags(cell) == withoutFlags(gid) ? inRegion : noTile;
        region.writeRow({area.x(), y}, row);
    }
    return region;
}

void combineRows(CellGrid& target, const CellGrid& source,
                 const std::function<void(QPoint, std::span<Gid>, std::span<const Gid>)>& combine) {
    std::array<Gid, CellGrid::blockSide> row{};
    source.forEachBlock([&](QRect area, std::span<const Gid> cells) {
        for (int y = 0; y < area.height(); ++y) {
            const QPoint start = area.topLeft() + QPoint(0, y);
            target.readRow(start, row);
            combine(start, row, cells.subspan(y * row.size(), row.size()));
            target.writeRow(start, row);
        }
    });
}

Region united(Region region, const Region& more) {
    combineRows(region, more, [](QPoint, std::span<Gid> row, std::span<const Gid> marks) {
        std::ranges::transform(row, marks, row.begin(),
                               [](Gid old, Gid mark) { return mark != noTile ? inRegion : old; });
    });
    return region;
}

CellGrid without(CellGrid cells, const Region& region) {
    combineRows(cells, region, [](QPoint, std::span<Gid> row, std::span<const Gid> marks) {
        std::ranges::transform(row, marks, row.begin(),
                               [](Gid old, Gid mark) { return mark != noTile ? noTile : old; });
    });
    return cells;
}

CellGrid inside(const CellGrid& cells, const Region& region) {
    CellGrid kept;
    combineRows(kept, cells, [&](QPoint start, std::span<Gid> row, std::span<const Gid> source) {
        region.readRow(start, row);
        std::ranges::transform(row, source, row.begin(),
                               [](Gid mark, Gid gid) { return mark != noTile ? gid : noTile; });
    });
    return kept;
}

} // namespace tricade::tiling
