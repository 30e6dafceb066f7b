#pragma once

#include "games/core/outcome.h"
#include "games/interloper/content/puzzle.h"
#include "games/interloper/rules/player_moves.h"

namespace tricade::interloper {

enum class Defeat { Surrounded, Stuck, OutOfTurns };

/// A game in progress, as a plain value: copy it to look ahead or to undo.
class Game {
public:
    /// The board must have no errors; see puzzleProblems. With a rival on it, the game is a race.
    Game(Board board, Goal goal, const Rules& rules);

    const Board& board() const { return m_board; }
    const Player& player() const { return *m_board.player; }
    const Goal& goal() const { return m_goal; }
    const Rules& rules() const { return m_rules; }
    int turns() const { return m_turns; }
    Outcome outcome() const { return m_won ? Outcome::Won : m_defeat ? Outcome::Lost : Outcome::Playing; }
    std::optional<Defeat> defeat() const { return m_defeat; }

    bool isRace() const { return m_board.rival.has_value(); }
    /// In a race, the seat of whoever met the goal or outlived the other.
    std::optional<int> winner() const;

    /// Empty once the game is over.
    const std::vector<Destination>& choices() const { return m_choices; }
    const Destination* choiceAt(QPoint cell) const;
    /// Calls `visit` with each choice and each of its aims, until it returns false.
    template <class Visit>
    bool forEachMove(Visit visit) const {
        for (const Destination& choice : m_choices) {
            for (int index = 0; index < std::max(1, choice.aims.size()); ++index) {
                if (!visit(choice, choice.aims.isEmpty() ? std::nullopt : std::optional(choice.aims[index])))
                    return false;
            }
        }
        return true;
    }
    std::vector<Move> legalMoves() const;
    /// Why the move cannot be played; nothing if it can.
    std::optional<QString> objectionTo(const Move& move) const;

    /// Plays a whole turn. Returns false, and changes nothing, for an illegal move.
    bool play(const Move& move, TurnReport* report = nullptr);

    /// These judge the position afresh, so a lost game may come back to life.
    void setRules(const Rules& rules);
    void setPosition(const Board& board, int turns);

private:
    void judge();

    Board m_board;
    Goal m_goal;
    Rules m_rules;
    int m_turns = 0;

    bool m_won = false;
    std::optional<Defeat> m_defeat;
    std::vector<Destination> m_choices;
};

} // namespace tricade::interloper
