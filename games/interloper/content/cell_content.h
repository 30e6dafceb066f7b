#pragma once

#include "games/interloper/content/board.h"

namespace tricade::interloper {

/// All that is on one cell, but for a player. Its device and mob do not know where they are.
struct CellContent {
    Tile tile;
    std::optional<Device> device;
    std::optional<Mob> mob;
    bool hasBlock = false;

    /// A piece is a mob, a block, a device or a coloured tile. A wall is only the board's shape.
    bool hasPiece() const { return mob || hasBlock || device || tile.colour != Colour::None; }
    CellContent withoutTopPiece() const;

    bool operator==(const CellContent&) const = default;
};

CellContent contentAt(const Board& board, QPoint cell);
/// The mobs are then aged in reading order, as a file would have them.
void setContent(Board& board, QPoint cell, const CellContent& content);
/// In reading order.
std::vector<QPoint> cellsWithPieces(const Board& board);

} // namespace tricade::interloper
