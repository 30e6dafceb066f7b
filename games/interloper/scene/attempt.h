#pragma once

#include "games/core/replay.h"
#include "games/interloper/rules/game.h"

namespace tricade::interloper {

/// One try at a puzzle: the moves so far, and the position that they have led to.
class Attempt {
public:
    /// `puzzle` must be playable; `setup` is where it came from.
    Attempt(Puzzle puzzle, GameSetup setup);

    const Puzzle& puzzle() const { return m_puzzle; }
    const GameSetup& setup() const { return m_setup; }
    const Game& game() const { return m_game; }
    const std::vector<Move>& moves() const { return m_moves; }
    bool isGenerated() const { return m_setup.content.isEmpty(); }
    /// The position before the first move.
    Game start() const;
    /// The number of the turn that the move at that place is, as the player counts them.
    int turnOf(int move) const { return m_turnsBefore + move + 1; }
    Replay replay() const;

    /// For good: undoing the move does not undo the hint.
    void noteHint();

    /// The move must be legal.
    TurnReport play(const Move& move);
    /// Starts again and plays those moves, which must be legal.
    void setMoves(std::vector<Move> moves);
    /// The puzzle's board is a position after that many turns. Takes effect with setMoves().
    void setTurnsBefore(int turns) { m_turnsBefore = turns; }

private:
    Puzzle m_puzzle;
    GameSetup m_setup;
    Game m_game;
    int m_turnsBefore = 0;
    std::vector<Move> m_moves;
};

} // namespace tricade::interloper
