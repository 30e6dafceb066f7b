#pragma once

#include "games/interloper/rules/mob_targets.h"
#include "games/interloper/solver/cell_bits.h"

#include <span>

namespace tricade::interloper {

/// The mobs' part of a turn on a small board with one player, done on sets of bits. Finding the mobs' paths
/// is most of a search's work, and here a step of all paths at once takes a few instructions. It gives the
/// same boards as the rules do, and no report.
class Bitboard {
public:
    static bool fits(QSize size) {
        return size.width() < CellBits::wordBits && size.width() * size.height() <= CellBits::capacity;
    }

    /// Good for every board that follows from this one. `rules` must outlive it.
    Bitboard(const Board& start, const Rules& rules);

    /// The tiles of the boards that come next.
    void readTiles(const Board& board);
    /// As interloper::moveMobs. Only the tile under the player may differ from those that were read.
    void moveMobs(Board& board, QPoint origin);
    /// Whether captureGroups would find anything, on the same terms.
    bool hasSmotheredGroup(const Board& board) const;

private:
    /// By colour.
    using Sides = std::array<CellBits, colourNames.size()>;

    CellBits bitOf(QPoint cell) const { return m_bits[cell.y() * m_width + cell.x()]; }
    Sides mobsOn(const Board& board) const;
    /// The cells that each colour could stand on, but for mobs and the player.
    Sides groundOn(const Board& board) const;
    CellBits neighboursOf(CellBits cells) const;
    /// Where one step leads from them, by one-way cells and portals too.
    CellBits stepFrom(CellBits cells) const;
    /// Empty if it has nowhere to go.
    CellBits bestCells(const Mob& mob, std::span<const QPoint> targets, CellBits open, CellBits taken) const;

    const Rules& m_rules;
    MobTargets m_targets;
    unsigned m_width;
    std::array<QPoint, CellBits::capacity> m_cells;
    std::array<CellBits, CellBits::capacity> m_bits;
    CellBits m_all;
    /// By direction: the cells that have a neighbour there, and those that can be left that way.
    std::array<CellBits, directions.size()> m_inner;
    std::array<CellBits, directions.size()> m_exits;
    std::vector<std::pair<CellBits, CellBits>> m_portalSteps;
    Sides m_admitting;
};

} // namespace tricade::interloper
