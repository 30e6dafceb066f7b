#pragma once

#include "editors/map/lab/comparison.h"
#include "games/interloper/rules/game.h"
#include "games/interloper/scene/look.h"

#include <QWidget>

class QHBoxLayout;
class QLabel;

namespace tricade::interloper {

class BoardWidget;

/// One board played under two rule sets at once, with the same moves.
class DuelPage : public QWidget {
    Q_OBJECT
public:
    explicit DuelPage(ColourPair colours, QWidget* parent = nullptr);

    void addButton(QAction* action);
    /// New rules take hold in the game as it stands; another board starts a new one.
    void setComparison(const Comparison& comparison);

    void play(const Move& move);
    void playBotMove();
    void takeBack();
    void restart();
    /// Plays the same moves again from the start, under the rules as they are now.
    void replay();

    /// The start, under the first set.
    Puzzle puzzle() const;
    const Game& game(int set) const { return m_history.back().sides[set].game; }
    std::vector<Move> moves() const;

private:
    struct Side {
        Game game;
        /// What the last move did.
        QString account;
    };
    struct Position {
        std::array<Side, 2> sides;
        /// That led here.
        Move move;
    };
    struct Column {
        QLabel* title;
        BoardWidget* board;
        QLabel* status;
        QLabel* account;
    };

    void begin();
    void advance(const Move& move);
    void refresh();

    Comparison m_comparison;
    std::vector<Position> m_history;
    std::array<Column, 2> m_columns{};
    ColourPair m_colours;
    QHBoxLayout* m_buttons;
    QLabel* m_summary;
};

} // namespace tricade::interloper
