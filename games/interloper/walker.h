#pragma once

#include "games/interloper/board.h"

#include <algorithm>

namespace tricade::interloper {

/// Finds the cells within a walk, nearest first. One walker serves many searches without clearing anything.
class Walker {
public:
    struct Reached {
        QPoint cell;
        int steps = 0;
        /// The place in the list of the cell before it.
        int previous = -1;
    };

    explicit Walker(const Board& board) : m_board(board), m_visited(board.tiles.size()) {}

    /// The first entry is `start`. A path may enter the cells that `enters` allows, and go on from those that
    /// `leaves` allows.
    template <class Enters, class Leaves>
    const std::vector<Reached>& explore(QPoint start, int steps, Enters enters, Leaves leaves) {
        m_reached.assign(1, {start});
        m_visited[m_board.indexOf(start)] = ++m_search;
        for (int index = 0; index < std::ssize(m_reached) && m_reached[index].steps < steps; ++index) {
            const Reached from = m_reached[index];
            if (!leaves(from.cell))
                continue;
            for (const Direction direction : directions) {
                const QPoint cell = from.cell + stepOf(direction);
                if (!m_board.contains(cell) || m_visited[m_board.indexOf(cell)] == m_search)
                    continue;
                m_visited[m_board.indexOf(cell)] = m_search;
                if (enters(cell))
                    m_reached.push_back({cell, from.steps + 1, index});
            }
        }
        return m_reached;
    }

    /// From the start of the last search to one of its cells, both included.
    std::vector<QPoint> pathTo(const Reached& end) const {
        std::vector<QPoint> path{end.cell};
        for (int index = end.previous; index >= 0; index = m_reached[index].previous)
            path.push_back(m_reached[index].cell);
        std::ranges::reverse(path);
        return path;
    }

private:
    const Board& m_board;
    std::vector<int> m_visited;
    std::vector<Reached> m_reached;
    int m_search = 0;
};

} // namespace tricade::interloper
