#include "games/interloper/walker.h"

#include <algorithm>

namespace tricade::interloper {

Walker::Walker(const Board& board)
    : m_stride(board.size.width() + 2), m_cells(std::size_t(m_stride) * (board.size.height() + 2)) {
    constexpr std::uint8_t open = openTo(Colour::None);
    static constexpr std::array<std::uint8_t, 3> marksOfColour{
        open | openTo(Colour::Red) | openTo(Colour::Green), open | colouredMark | openTo(Colour::Red),
        open | colouredMark | openTo(Colour::Green)};
    const Tile* tile = board.tiles.data();
    const std::uint8_t* marks = marksOfColour.data();
    const int width = board.size.width();
    for (int y = 0; y < board.size.height(); ++y) {
        std::uint8_t* row = &m_cells[slotOf({0, y})];
        for (int x = 0; x < width; ++x, ++tile)
            row[x] = tile->wall ? 0 : marks[static_cast<int>(tile->colour)];
    }
}

std::span<const Walker::Reached> Walker::explore(QPoint start, int steps, Colour colour, bool stopsOnColour) {
    const std::size_t reach = std::min<std::size_t>(steps, m_cells.size());
    if (const std::size_t most = std::min(2 * reach * (reach + 1) + 2, m_cells.size());
        m_reached.size() < most)
        m_reached.resize(most);
    std::uint8_t* const cells = m_cells.data();
    Reached* const list = m_reached.data();
    const int stride = m_stride;
    const std::uint8_t open = openTo(colour);
    list[0] = {start, slotOf(start)};
    cells[list[0].slot] |= visitedMark;
    int count = 1;
    for (int index = 0; index < count && list[index].steps < steps; ++index) {
        const Reached from = list[index];
        if (stopsOnColour && (cells[from.slot] & colouredMark) != 0)
            continue;
        // Always written, and kept only if it is new and open: a branch here cannot be predicted.
        const auto tryStep = [&](int dx, int dy) {
            const int slot = from.slot + dy * stride + dx;
            const int enters = static_cast<int>((cells[slot] & (open | visitedMark)) == open);
            list[count] = {from.cell + QPoint(dx, dy), slot, from.steps + 1, index};
            cells[slot] |= enters * visitedMark;
            count += enters;
        };
        tryStep(0, -1);
        tryStep(1, 0);
        tryStep(0, 1);
        tryStep(-1, 0);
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
