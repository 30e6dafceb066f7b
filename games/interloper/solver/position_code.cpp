#include "games/interloper/solver/position_code.h"

#include <algorithm>

namespace tricade::interloper {
namespace {

constexpr unsigned moreFollows = 0x80;
constexpr std::size_t mostBytesInPile = 10;

char* putNumber(char* end, std::uint64_t number) {
    for (; number >= moreFollows; number /= moreFollows)
        *end++ = static_cast<char>(number | moreFollows);
    *end++ = static_cast<char>(number);
    return end;
}

std::uint64_t takeNumber(std::string_view& bytes) {
    std::uint64_t number = 0;
    for (std::uint64_t scale = 1;; scale *= moreFollows) {
        const auto byte = static_cast<unsigned char>(bytes.front());
        bytes.remove_prefix(1);
        number += byte % moreFollows * scale;
        if (byte < moreFollows)
            return number;
    }
}

/// Some of a colour on a cell: a player, a mob or a tile.
struct Pile {
    int index;
    Colour colour;
    int amount;
};

char* putPile(char* end, const Pile& pile) {
    return putNumber(putNumber(end, pile.index),
                     std::uint64_t(pile.amount) * colourNames.size() + std::uint64_t(pile.colour));
}

Pile takePile(std::string_view& bytes) {
    const auto index = static_cast<int>(takeNumber(bytes));
    const std::uint64_t both = takeNumber(bytes);
    return {index, static_cast<Colour>(both % colourNames.size()),
            static_cast<int>(both / colourNames.size())};
}

} // namespace

char* PositionCode::packPieces(const Board& board, std::size_t more) {
    if (const std::size_t most = mostBytesInPile * (2 + board.mobs.size() + board.blocks.size()) + more;
        m_bytes.size() < most)
        m_bytes.resize(most);
    char* end = putPile(m_bytes.data(),
                        {board.indexOf(board.player->cell), board.player->colour, board.player->held});
    end = putNumber(end, board.mobs.size());
    for (const Mob& mob : board.mobs)
        end = putPile(end, {board.indexOf(mob.cell), mob.colour, mob.size});
    for (const QPoint cell : board.blocks)
        end = putNumber(end, board.indexOf(cell));
    return end;
}

std::string_view PositionCode::pack(const Board& board) {
    char* end = packPieces(board, mostBytesInPile * board.tiles.size());
    const Tile* now = board.tiles.data();
    const Tile* first = m_start.tiles.data();
    for (int index = 0, count = static_cast<int>(board.tiles.size()); index < count; ++index) {
        if (now[index].worth != first[index].worth || now[index].colour != first[index].colour)
            end = putPile(end, {index, now[index].colour, now[index].worth});
    }
    return {m_bytes.data(), end};
}

std::string_view PositionCode::packOnSameTiles(const Board& board) {
    char* end = std::ranges::copy(m_unpackedTiles, packPieces(board, m_unpackedTiles.size())).out;
    return {m_bytes.data(), end};
}

void PositionCode::unpack(std::string_view bytes, Board& board) {
    board = m_start;
    const Pile player = takePile(bytes);
    board.player = Player{board.cellAt(player.index), player.colour, player.amount};
    board.mobs.clear();
    for (std::uint64_t count = takeNumber(bytes); count > 0; --count) {
        const Pile mob = takePile(bytes);
        board.addMob(board.cellAt(mob.index), mob.colour, mob.amount);
    }
    for (QPoint& block : board.blocks)
        block = board.cellAt(static_cast<int>(takeNumber(bytes)));
    m_unpackedTiles = bytes;
    while (!bytes.empty()) {
        const Pile tile = takePile(bytes);
        board.tiles[tile.index] = {tile.colour, false, tile.amount};
    }
}

} // namespace tricade::interloper
