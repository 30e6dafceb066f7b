#include "games/tilemap/cell_grid.h"

#include "games/core/geometry.h"

#include <algorithm>
#include <array>

namespace tricade::tilemap {
namespace {

constexpr int side = CellGrid::blockSide;

bool allEmpty(std::span<const Gid> cells) {
    return std::ranges::all_of(cells, [](Gid gid) { return gid == noTile; });
}

int indexInBlock(QPoint cell) {
    return floorMod(cell.y(), side) * side + floorMod(cell.x(), side);
}

QRect blockArea(int column, int band) {
    return {column * side, band * side, side, side};
}

/// Cuts a run at the edges of blocks.
template <class Cell, class Visit>
void forEachPiece(QPoint start, std::span<Cell> cells, Visit visit) {
    while (!cells.empty()) {
        const auto length = std::min<std::size_t>(cells.size(), side - floorMod(start.x(), side));
        visit(start, cells.first(length));
        cells = cells.subspan(length);
        start.rx() += static_cast<int>(length);
    }
}

} // namespace

const CellGrid::Block* CellGrid::blockAt(int column, int band) const {
    const auto blocks = m_bands.constFind(band);
    if (blocks == m_bands.cend())
        return nullptr;
    const auto block = blocks->constFind(column);
    return block == blocks->cend() ? nullptr : &*block;
}

Gid CellGrid::at(QPoint cell) const {
    const Block* block = blockAt(floorDiv(cell.x(), side), floorDiv(cell.y(), side));
    return block ? block->at(indexInBlock(cell)) : noTile;
}

void CellGrid::set(QPoint cell, Gid gid) {
    writeWithinBlock(cell, {&gid, 1});
}

void CellGrid::readRow(QPoint start, std::span<Gid> cells) const {
    forEachPiece(start, cells, [this](QPoint from, std::span<Gid> piece) {
        if (const Block* block = blockAt(floorDiv(from.x(), side), floorDiv(from.y(), side)))
            std::copy_n(block->constData() + indexInBlock(from), piece.size(), piece.data());
        else
            std::ranges::fill(piece, noTile);
    });
}

void CellGrid::writeRow(QPoint start, std::span<const Gid> cells) {
    forEachPiece(start, cells,
                 [this](QPoint from, std::span<const Gid> piece) { writeWithinBlock(from, piece); });
}

void CellGrid::writeWithinBlock(QPoint start, std::span<const Gid> cells) {
    const int column = floorDiv(start.x(), side);
    const int band = floorDiv(start.y(), side);
    const int index = indexInBlock(start);
    const Block* old = blockAt(column, band);
    if (old ? std::equal(cells.begin(), cells.end(), old->constData() + index) : allEmpty(cells))
        return;
    Band& blocks = m_bands[band];
    Block& block = blocks[column];
    if (block.isEmpty())
        block.fill(noTile, side * side);
    std::ranges::copy(cells, block.data() + index);
    if (allEmpty(cells) && allEmpty({block.constData(), side * side})) {
        blocks.remove(column);
        if (blocks.isEmpty())
            m_bands.remove(band);
    }
}

void CellGrid::forEachBlock(const std::function<void(QRect, std::span<const Gid>)>& visit) const {
    for (auto band = m_bands.cbegin(); band != m_bands.cend(); ++band) {
        for (auto block = band->cbegin(); block != band->cend(); ++block)
            visit(blockArea(block.key(), band.key()), {block->constData(), side * side});
    }
}

void CellGrid::forEach(const std::function<void(QPoint, Gid)>& visit) const {
    forEachBlock([&](QRect area, std::span<const Gid> cells) {
        for (int index = 0; index < side * side; ++index) {
            if (withoutFlags(cells[index]) != noTile)
                visit(area.topLeft() + QPoint(index % side, index / side), cells[index]);
        }
    });
}

qint64 CellGrid::count() const {
    qint64 total = 0;
    forEachBlock([&](QRect, std::span<const Gid> cells) {
        total += std::ranges::count_if(cells, [](Gid gid) { return withoutFlags(gid) != noTile; });
    });
    return total;
}

QRect CellGrid::bounds() const {
    QRect used;
    forEachBlock([&](QRect area, std::span<const Gid> cells) {
        for (int index = 0; index < side * side && !used.contains(area); ++index) {
            if (cells[index] != noTile)
                used |= QRect(area.topLeft() + QPoint(index % side, index / side), QSize(1, 1));
        }
    });
    return used;
}

QRect CellGrid::roughBounds() const {
    QRect used;
    for (auto band = m_bands.cbegin(); band != m_bands.cend(); ++band)
        used |= blockArea(band->firstKey(), band.key()) | blockArea(band->lastKey(), band.key());
    return used;
}

void CellGrid::transform(const std::function<Gid(Gid)>& change) {
    const CellGrid before = *this;
    before.forEachBlock([&](QRect area, std::span<const Gid> cells) {
        std::array<Gid, side> row{};
        for (int y = 0; y < side; ++y) {
            std::ranges::transform(cells.subspan(y * side, side), row.begin(),
                                   [&](Gid gid) { return withoutFlags(gid) == noTile ? gid : change(gid); });
            writeWithinBlock(area.topLeft() + QPoint(0, y), row);
        }
    });
}

CellGrid CellGrid::moved(QPoint by) const {
    if (by.isNull())
        return *this;
    CellGrid result;
    forEachBlock([&](QRect area, std::span<const Gid> cells) {
        for (int y = 0; y < side; ++y)
            result.writeRow(area.topLeft() + by + QPoint(0, y), cells.subspan(y * side, side));
    });
    return result;
}

CellGrid CellGrid::cropped(QRect area) const {
    CellGrid result;
    forEachBlock([&](QRect block, std::span<const Gid> cells) {
        const QRect kept = block & area;
        if (kept == block) {
            const int column = block.x() / side;
            const int band = block.y() / side;
            result.m_bands[band][column] = *blockAt(column, band);
            return;
        }
        for (int y = kept.top(); y <= kept.bottom(); ++y)
            result.writeRow({kept.x(), y}, cells.subspan(indexInBlock({kept.x(), y}), kept.width()));
    });
    return result;
}

QList<QRect> CellGrid::differences(const CellGrid& other) const {
    QList<QRect> areas;
    const auto compare = [&](const CellGrid& these, const CellGrid& those, bool onlyMissing) {
        for (auto band = these.m_bands.cbegin(); band != these.m_bands.cend(); ++band) {
            if (*band == those.m_bands.value(band.key()))
                continue;
            for (auto block = band->cbegin(); block != band->cend(); ++block) {
                const Block* counterpart = those.blockAt(block.key(), band.key());
                if (!counterpart || (!onlyMissing && *counterpart != *block))
                    areas << blockArea(block.key(), band.key());
            }
        }
    };
    compare(*this, other, false);
    compare(other, *this, true);
    return areas;
}

} // namespace tricade::tilemap
