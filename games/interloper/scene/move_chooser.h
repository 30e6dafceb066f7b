#pragma once

#include "games/interloper/rules/game.h"

namespace tricade::interloper {

/// The move that the player is making up: a cursor that is always on a legal cell, and a legal aim.
class MoveChooser {
public:
    /// Starts afresh, on the player's own cell if that is legal. `game` must outlive it.
    explicit MoveChooser(const Game& game);

    /// Null if there is no legal move.
    const Destination* destination() const { return m_game->choiceAt(m_move.to); }
    /// With its aim spelled out, if anything is fired.
    const Move& move() const { return m_move; }
    /// What the turn would bring.
    const TurnReport& preview() const { return m_preview; }
    Outcome outcome() const { return m_outcome; }
    /// The player as the mobs will then find them.
    const Player& mover() const { return m_mover; }
    /// How many more doors will be open than now; below 0 if fewer.
    int doorsOpened() const { return m_doorsOpened; }

    /// These return false, and change nothing, if there is no such cell or aim.
    bool select(QPoint cell);
    bool select(const Move& move);
    bool step(Direction direction);
    bool aimAt(QPoint cell);
    bool turnAim();

    /// A click or tap, on a cell and then on a side of it or on it again. True when the move is complete.
    /// With a pointer that `hovers`, one click is enough if there is no aim to choose.
    bool pick(QPoint cell, bool hovers);

    /// A pointer has picked the cell, and now chooses among its sides.
    bool isCellFixed = false;

private:
    void setAim(std::optional<Direction> aim);

    const Game* m_game;
    Move m_move;
    TurnReport m_preview;
    Player m_mover;
    int m_doorsOpened = 0;
    Outcome m_outcome = Outcome::Playing;
};

} // namespace tricade::interloper
