#include "games/knight/content/terrain.h"

namespace tricade::knight {
namespace {

/// Whether `test` holds for any cell that the box overlaps.
template <class Test>
bool anyCell(const Box& box, Test test) {
    const int lastColumn = cellAt(box.right - 1);
    const int lastRow = cellAt(box.bottom - 1);
    for (int row = cellAt(box.top); row <= lastRow; ++row) {
        for (int column = cellAt(box.left); column <= lastColumn; ++column) {
            if (test(column, row))
                return true;
        }
    }
    return false;
}

} // namespace

void Terrain::set(QPoint cell, Ground ground) {
    m_kinds.set(static_cast<std::size_t>(ground));
    if (cell.x() >= 0 && cell.y() >= 0 && cell.x() < m_size.width() && cell.y() < m_size.height())
        m_cells[static_cast<std::size_t>(cell.y()) * m_size.width() + cell.x()] = ground;
}

bool Terrain::blocks(const Box& box) const {
    const auto stops = [&](Ground ground, int column, int row) {
        if (ground != Ground::SlopeUp && ground != Ground::SlopeDown)
            return ground == Ground::Solid;
        const Box cell = boxOfCell(column, row);
        return box.bottom >
               cell.bottom - (ground == Ground::SlopeUp ? box.right - cell.left : cell.right - box.left);
    };
    if (const Box map = bounds(); box.left < 0 || box.top < 0 || box.right > map.right ||
                                  box.bottom > map.bottom || box.right <= 0 || box.bottom <= 0)
        return anyCell(box, [&](int column, int row) { return stops(at(column, row), column, row); });
    // A search spends most of its time here, so within the map nothing is checked twice.
    const auto cellOf = [](Length position) {
        return static_cast<int>(static_cast<std::uint32_t>(position) / std::uint32_t{cellSide});
    };
    const int left = cellOf(box.left);
    const int right = cellOf(box.right - 1);
    for (int row = cellOf(box.bottom - 1), top = cellOf(box.top); row >= top; --row) {
        const Ground* cells = m_cells.data() + static_cast<std::size_t>(row) * m_size.width();
        for (int column = left; column <= right; ++column) {
            if (cells[column] != Ground::Air && stops(cells[column], column, row))
                return true;
        }
    }
    return false;
}

bool Terrain::touches(const Box& box, Ground ground) const {
    return (ground <= Ground::Solid || mayHave(ground)) &&
           anyCell(box, [&](int column, int row) { return at(column, row) == ground; });
}

bool Terrain::touchesPart(const Box& box, Ground ground, const Box& part) const {
    return mayHave(ground) && anyCell(box, [&](int column, int row) {
               return at(column, row) == ground &&
                      part.moved({column * cellSide, row * cellSide}).overlaps(box);
           });
}

bool Terrain::isLedge(int column, int row) const {
    const Ground ground = at(column, row);
    return ground == Ground::OneWay || ground == Ground::Crumbling ||
           (ground == Ground::Ladder && at(column, row - 1) != Ground::Ladder);
}

} // namespace tricade::knight
