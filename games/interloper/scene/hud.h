#pragma once

#include "games/engine/scores.h"
#include "games/interloper/scene/board_view.h"

#include <QHash>

namespace tricade::interloper {

/// The view is 1280 × 720: the board in the middle, and a column of the display on each side.
inline constexpr QRectF boardArea{304, 0, 672, 720};
inline constexpr QColor tableColour{0x07, 0x16, 0x1E};

enum class Button { Confirm, Aim, Undo, Restart, Colours };

QRectF areaOf(Button button);
std::optional<Button> buttonAt(QPointF point);

/// Everything around the board.
class Hud {
public:
    struct State {
        const Puzzle& puzzle;
        const Game& game;
        const MoveChooser& chooser;
        const Look& look;
        /// As drawn, which lags the rules during a turn.
        const Player& player;
        /// "Last 12 · Best 9"; empty in a test.
        QString scores;
        const Mob* pointedMob = nullptr;
        bool usesTouch = false;
        bool isWatching = false;
    };

    void draw(DrawList& list, const State& state);
    /// `age` is in seconds.
    void drawDefeat(DrawList& list, Defeat defeat, bool usesTouch, double age) const;

private:
    void drawProgress(DrawList& list, const State& state);
    void drawStanding(DrawList& list, const State& state);
    void drawMove(DrawList& list, const State& state);
    void drawButtons(DrawList& list, const State& state) const;
    /// Wraps it to the width of a card.
    void drawParagraph(DrawList& list, const QString& text, QPointF at, int mostLines, const QColor& colour);

    QHash<QString, QStringList> m_wrapped;
};

} // namespace tricade::interloper
