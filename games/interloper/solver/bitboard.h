#pragma once

#include "games/interloper/rules/mob_targets.h"
#include "games/interloper/solver/cell_bits.h"

#include <span>

namespace tricade::interloper {

/// The mobs' part of a turn on a small board with one player, done on sets of bits. Finding the mobs' paths
/// is most of a search's work, and here a step of all paths at once takes a few instructions. It gives the
/// same boards as the rules do, and no report.
template <std::size_t Words>
class Bitboard {
public:
    static bool fits(QSize size) {
        return size.width() < cellsInWord && size.width() * size.height() <= Bits::capacity;
    }

    /// Good for every board that follows from this one. `rules` must outlive it.
    Bitboard(const Board& start, const Rules& rules);

    /// The tiles of the boards that come next.
    void readTiles(const Board& board);
    /// As interloper::moveMobs. Only the tile under the player may differ from those that were read. False if
    /// every group is then sure to have air.
    bool moveMobs(Board& board, QPoint origin);

private:
    using Bits = CellBits<Words>;
    /// By colour.
    using Sides = std::array<Bits, colourNames.size()>;

    Bits bitOf(QPoint cell) const { return m_bits[cell.y() * m_width + cell.x()]; }
    /// The cells that each colour could stand on, but for mobs and the player.
    Sides groundOn(const Board& board) const;
    /// Moves each cell to the sides for which `movable` has it.
    Bits spread(Bits cells, const std::array<Bits, directions.size()>& movable) const;
    /// Empty if it has nowhere to go.
    Bits bestCells(const Mob& mob, Bits open, Bits taken) const;
    bool mayBeSmothered(const Board& board, const Sides& mobs) const;

    const Rules& m_rules;
    MobTargets m_targets;
    unsigned m_width;
    std::array<QPoint, Bits::capacity> m_cells;
    std::array<Bits, Bits::capacity> m_bits;
    /// By direction: the cells that have a neighbour there, and those that can be left that way.
    std::array<Bits, directions.size()> m_inner;
    std::array<Bits, directions.size()> m_exits;
    std::vector<std::pair<Bits, Bits>> m_portalSteps;
    Sides m_admitting;

    // Kept between calls only so that they need not be cleared.
    /// Where each mob ends, by its place in the board's list.
    std::array<int, Bits::capacity> m_ends{};
    /// The free cells within each number of steps.
    mutable std::array<Bits, Bits::capacity + 1> m_freeWithin;
};

} // namespace tricade::interloper
