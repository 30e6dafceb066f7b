#pragma once

#include "games/interloper/content/board.h"

#include <string>
#include <string_view>

namespace tricade::interloper {

/// Spells the boards that follow from one start in a few bytes each. Equal positions have equal spellings.
class PositionCode {
public:
    explicit PositionCode(const Board& start) : m_start(start) {}

    /// Good until the next call.
    std::string_view pack(const Board& board);
    /// The same, but quicker, for a board with the tiles of the one that was last unpacked.
    std::string_view packOnSameTiles(const Board& board);
    void unpack(std::string_view bytes, Board& board);

private:
    /// Writes the player, the mobs and the blocks, with room for `more` bytes after them. Gives their end.
    char* packPieces(const Board& board, std::size_t more);

    const Board& m_start;
    std::string m_bytes;
    std::string m_unpackedTiles;
};

} // namespace tricade::interloper
