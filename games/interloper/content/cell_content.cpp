#include "games/interloper/content/cell_content.h"

#include <algorithm>

namespace tricade::interloper {

CellContent CellContent::withoutTopPiece() const {
    if (mob || hasBlock)
        return {tile, device};
    return device ? CellContent{tile} : CellContent();
}

CellContent contentAt(const Board& board, QPoint cell) {
    CellContent content{.tile = board.at(cell), .hasBlock = board.hasBlockAt(cell)};
    if (const Device* device = board.deviceAt(cell))
        content.device = {{}, device->kind, device->colour, device->direction, device->link};
    if (const auto mob = std::ranges::find(board.mobs, cell, &Mob::cell); mob != board.mobs.end())
        content.mob = {{}, mob->colour, mob->size};
    return content;
}

void setContent(Board& board, QPoint cell, const CellContent& content) {
    board.setTile(cell, content.tile);
    std::erase(board.blocks, cell);
    std::erase_if(board.devices, [&](const Device& device) { return device.cell == cell; });
    std::erase_if(board.mobs, [&](const Mob& mob) { return mob.cell == cell; });
    if (content.hasBlock)
        board.addBlock(cell);
    if (std::optional<Device> device = content.device) {
        device->cell = cell;
        board.addDevice(*device);
    }
    if (content.mob)
        board.addMob(cell, content.mob->colour, content.mob->size);
    board.ageMobsInReadingOrder();
}

std::vector<QPoint> cellsWithPieces(const Board& board) {
    const Occupancy mobs(board);
    std::vector<QPoint> cells;
    for (int index = 0; index < std::ssize(board.tiles); ++index) {
        const QPoint cell = board.cellAt(index);
        if (board.at(cell).colour != Colour::None || mobs.at(cell) || board.hasBlockAt(cell) ||
            board.deviceAt(cell))
            cells.push_back(cell);
    }
    return cells;
}

} // namespace tricade::interloper
