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
    return anyCell(box, [&](int column, int row) {
        const Box cell = boxOfCell(column, row);
        switch (at(column, row)) {
        case Ground::Solid: return true;
        case Ground::SlopeUp: return box.bottom > cell.bottom - (box.right - cell.left);
        case Ground::SlopeDown: return box.bottom > cell.bottom - (cell.right - box.left);
        default: return false;
        }
    });
}

bool Terrain::touches(const Box& box, Ground ground) const {
    return anyCell(box, [&](int column, int row) { return at(column, row) == ground; });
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
