#pragma once

#include "games/interloper/rules/game.h"
#include "games/interloper/solver/bitboard.h"
#include "games/interloper/solver/position_code.h"

namespace tricade::interloper {

/// Plays one move after another from a position, for a search. It leaves out what Game::play does for a
/// player: it checks no move, and finds the next choices only for a position that is entered.
class Successors {
public:
    /// It must not be a race, and must outlive this.
    explicit Successors(const Game& start);

    bool isSmall() const { return m_tiny || m_small; }
    /// The spellings of positions are good until the next is asked for.
    std::string_view startCode() { return m_code.pack(m_start.board()); }

    /// The position from which moves are played from now on, `turns` after the start.
    const Game& enter(std::string_view code, int turns);
    /// One of its moves. True if that wins.
    bool play(const Destination& destination, std::optional<Direction> aim);

    /// These are of the position after that move.
    const Board& board() const { return m_child; }
    std::string_view code() { return m_tilesDiffer ? m_code.pack(m_child) : m_code.packOnSameTiles(m_child); }
    bool isLost();

private:
    const Game& m_start;
    PositionCode m_code;
    /// The smaller that the board fits, if either.
    std::optional<Bitboard<1>> m_tiny;
    std::optional<Bitboard<2>> m_small;
    Game m_parent;
    Board m_child;
    bool m_tilesDiffer = false;
    /// Kept for its memory.
    Game m_judged;
};

} // namespace tricade::interloper
