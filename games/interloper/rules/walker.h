#pragma once

#include "games/interloper/content/board.h"
#include "games/interloper/rules/rules.h"

#include <span>

namespace tricade::interloper {

/// Finds the cells within a walk, nearest first. One walker serves many searches without clearing anything.
class Walker {
public:
    struct Reached {
        QPoint cell;
        /// In the walker's own grid; it grows in reading order.
        int slot = 0;
        int steps = 0;
        /// The place in the list of the cell before it.
        int previous = -1;
    };

    /// At first no mob or player is in the way: only walls, barriers, and for a colour the opposite one.
    Walker(const Board& board, const Rules& rules);

    /// No walk of that colour enters the cell from now on.
    void close(QPoint cell, Colour colour) { m_cells[slotOf(cell)] |= closedTo(colour); }
    /// A taken cell can still be passed.
    void setTaken(QPoint cell, bool taken) {
        std::uint8_t& marks = m_cells[slotOf(cell)];
        marks = taken ? marks | takenMark : marks & ~takenMark;
    }
    bool isTaken(const Reached& reached) const { return (m_cells[reached.slot] & takenMark) != 0; }

    /// Whether a cell beside this one is open to that colour, and not taken.
    bool hasFreeSide(QPoint cell, Colour colour);

    /// The first entry is `start`. Good until the next search.
    std::span<const Reached> explore(QPoint start, int steps, Colour colour, bool stopsOnColour = false);
    /// From the start of the last search to one of its cells, both included.
    std::vector<QPoint> pathTo(const Reached& end) const;

private:
    static constexpr std::uint8_t closedTo(Colour colour) { return 1U << static_cast<unsigned>(colour); }
    static constexpr std::uint8_t wallMarks = 7;
    static constexpr std::uint8_t colouredMark = 8;
    static constexpr std::uint8_t takenMark = 16;
    static constexpr std::uint8_t visitedMark = 32;
    static constexpr std::uint8_t portalMark = 64;

    int slotOf(QPoint cell) const { return (cell.y() + 1) * m_stride + cell.x() + 1; }

    /// Tiles are read only when a search can reach their row: on a long board most never are.
    void readRows(int top, int bottom);
    void readRow(int y);
    void readDevices(const Rules& rules);

    const Board& m_board;
    /// The rows that have been read.
    int m_top = 0;
    int m_bottom = -1;
    /// The grid has a closed border, so that a search needs no bounds.
    int m_stride;
    Scratch<std::uint8_t> m_cells;
    Scratch<Reached> m_reached;
    /// A bit for each direction in which a cell cannot be left. Empty on a board without one-way cells.
    std::vector<std::uint8_t> m_barredSteps;
    std::vector<std::pair<QPoint, QPoint>> m_portalSteps;
};

} // namespace tricade::interloper
