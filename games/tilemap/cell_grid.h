#pragma once

#include "games/tilemap/gid.h"

#include <QList>
#include <QMap>
#include <QRect>

#include <functional>
#include <span>

namespace tricade::tilemap {

/// The cells of a tile layer, unbounded in every direction. Copies share their blocks until one is written
/// to, so a snapshot costs only the blocks that change after it.
class CellGrid {
public:
    static constexpr int blockSide = 32;

    Gid at(QPoint cell) const;
    void set(QPoint cell, Gid gid);

    /// Runs of cells from `start` rightwards: much faster than one cell at a time.
    void readRow(QPoint start, std::span<Gid> cells) const;
    void writeRow(QPoint start, std::span<const Gid> cells);

    bool isEmpty() const { return m_bands.isEmpty(); }
    /// Cells that hold a tile.
    qint64 count() const;
    /// The smallest rectangle around them.
    QRect bounds() const;
    /// The same in whole blocks, which is far cheaper.
    QRect roughBounds() const;

    /// Every stored block, with its cells row by row.
    void forEachBlock(const std::function<void(QRect, std::span<const Gid>)>& visit) const;
    /// Every cell that holds a tile, block by block.
    void forEach(const std::function<void(QPoint, Gid)>& visit) const;
    /// Passes every cell that holds a tile through `change`. Blocks that stay the same stay shared.
    void transform(const std::function<Gid(Gid)>& change);
    CellGrid moved(QPoint by) const;
    CellGrid cropped(QRect area) const;

    /// The blocks in which two grids differ.
    QList<QRect> differences(const CellGrid& other) const;

    bool operator==(const CellGrid&) const = default;

private:
    /// Never all empty: such a block is dropped, so equal grids are stored alike.
    using Block = QList<Gid>;
    using Band = QMap<int, Block>;

    const Block* blockAt(int column, int band) const;
    void writeWithinBlock(QPoint start, std::span<const Gid> cells);

    QMap<int, Band> m_bands;
};

} // namespace tricade::tilemap
