#include "games/interloper/rules/walker.h"

#include "games/interloper/rules/barriers.h"

#include <algorithm>

namespace tricade::interloper {

Walker::Walker(const Board& board, const Rules& rules)
    : m_board(board), m_stride(board.size.width() + 2),
      m_cells(std::size_t(m_stride) * (board.size.height() + 2)) {
    std::fill_n(m_cells.begin(), m_stride, wallMarks);
    std::fill_n(m_cells.rbegin(), m_stride, wallMarks);
    if (!board.devices.empty() || !board.blocks.empty())
        readDevices(rules);
}

void Walker::readDevices(const Rules& rules) {
    const Barriers barriers(m_board, rules);
    for (const auto& [colour, name] : colourNames)
        barriers.forEachShutTo(colour, [&, visitor = colour](QPoint cell) { close(cell, visitor); });
    barriers.forEachBarredStep([this](QPoint cell, Direction direction) {
        m_barredSteps.resize(m_cells.size());
        m_barredSteps[slotOf(cell)] |= 1U << static_cast<unsigned>(direction);
    });
    if (rules.portals)
        m_portalSteps = m_board.portalSteps();
    for (const auto& [from, to] : m_portalSteps)
        m_cells[slotOf(from)] |= portalMark;
    // A walk may then reach any row.
    if (!m_portalSteps.empty())
        readRows(0, m_board.size.height() - 1);
}

void Walker::readRow(int y) {
    static constexpr std::array<std::uint8_t, 3> marksOfColour{0, colouredMark | closedTo(Colour::Green),
                                                               colouredMark | closedTo(Colour::Red)};
    const int width = m_board.size.width();
    const Tile* tiles = &m_board.tiles[m_board.indexOf({0, y})];
    std::uint8_t* row = &m_cells[slotOf({0, y})];
    row[-1] = row[width] = wallMarks;
    for (int x = 0; x < width; ++x)
        row[x] |=
            marksOfColour[static_cast<int>(tiles[x].colour)] | static_cast<int>(tiles[x].wall) * wallMarks;
}

void Walker::readRows(int top, int bottom) {
    if (m_bottom < m_top) {
        m_top = top;
        m_bottom = top - 1;
    }
    while (m_top > top)
        readRow(--m_top);
    while (m_bottom < bottom)
        readRow(++m_bottom);
}

bool Walker::hasFreeSide(QPoint cell, Colour colour) {
    readRows(std::max(cell.y() - 1, 0), std::min(cell.y() + 1, m_board.size.height() - 1));
    const std::uint8_t* middle = &m_cells[slotOf(cell)];
    const int barring = closedTo(colour) | takenMark;
    return std::min({middle[-m_stride] & barring, middle[1] & barring, middle[m_stride] & barring,
                     middle[-1] & barring}) == 0;
}

std::span<const Walker::Reached> Walker::explore(QPoint start, int steps, Colour colour, bool stopsOnColour) {
    readRows(std::max(start.y() - steps, 0), std::min(start.y() + steps, m_board.size.height() - 1));
    const std::size_t reach = std::min<std::size_t>(steps, m_cells.size());
    const std::size_t aroundOneCell = std::min(2 * reach * (reach + 1) + 2, m_cells.size());
    if (const std::size_t most = std::min(aroundOneCell * (1 + m_portalSteps.size()), m_cells.size());
        m_reached.size() < most)
        m_reached.resize(most);
    std::uint8_t* const cells = m_cells.data();
    Reached* const list = m_reached.data();
    const int stride = m_stride;
    const std::uint8_t barring = closedTo(colour) | visitedMark;
    list[0] = {start, slotOf(start)};
    cells[list[0].slot] |= visitedMark;
    int count = 1;
    for (int index = 0; index < count && list[index].steps < steps; ++index) {
        const Reached from = list[index];
        if (stopsOnColour && (cells[from.slot] & colouredMark) != 0)
            continue;
        const unsigned barred = m_barredSteps.empty() ? 0 : m_barredSteps[from.slot];
        // Always written, and kept only if it is new and open: a branch here cannot be predicted.
        const auto tryStep = [&](QPoint step, unsigned isBarred) {
            const int slot = from.slot + step.y() * stride + step.x();
            const int enters = static_cast<int>(((cells[slot] & barring) | isBarred) == 0);
            list[count] = {from.cell + step, slot, from.steps + 1, index};
            cells[slot] |= enters * visitedMark;
            count += enters;
        };
        tryStep({0, -1}, barred & 1U);
        tryStep({1, 0}, barred & 2U);
        tryStep({0, 1}, barred & 4U);
        tryStep({-1, 0}, barred & 8U);
        if ((cells[from.slot] & portalMark) != 0) {
            const auto way = std::ranges::find(m_portalSteps, from.cell, &std::pair<QPoint, QPoint>::first);
            tryStep(way->second - from.cell, 0);
        }
    }
    for (int index = 0; index < count; ++index)
        cells[list[index].slot] &= ~visitedMark;
    return {list, static_cast<std::size_t>(count)};
}

std::vector<QPoint> Walker::pathTo(const Reached& end) const {
    std::vector<QPoint> path{end.cell};
    for (int index = end.previous; index >= 0; index = m_reached[index].previous)
        path.push_back(m_reached[index].cell);
    std::ranges::reverse(path);
    return path;
}

} // namespace tricade::interloper
