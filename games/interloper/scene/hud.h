#pragma once

#include "games/interloper/scene/board_view.h"
#include "games/interloper/scene/controls.h"
#include "games/interloper/scene/sketch.h"

namespace tricade::interloper {

/// The view is 1280 × 720: the board in the middle, and a column of the display on each side.
inline constexpr QRectF boardArea{304, 0, 672, 720};
inline constexpr QColor tableColour{0x07, 0x16, 0x1E};

/// For the buttons that are on the screen.
QRectF areaOf(Button button);
std::optional<Button> buttonAt(QPointF point);

/// What the display shows.
struct HudState {
    const Puzzle& puzzle;
    const Game& game;
    const MoveChooser& chooser;
    const Look& look;
    const Bindings& keys;
    /// As drawn, which lags the rules during a turn.
    const Player& player;
    /// "Last 12 · Best 9"; empty in a test.
    QString scores;
    /// Of a generated board.
    std::optional<std::uint64_t> seed;
    /// An answer to the player, shown in place of the map's advice.
    QString notice;
    const Mob* pointedMob = nullptr;
    bool showsForecast = false;
    bool usesTouch = false;
    std::optional<PadModel> padInUse;
    bool isWatching = false;
    QRect visibleCells;
    /// The name of the rules and how they differ; empty for the standard ones.
    QString rulesName;
    QString ruleDifferences;
    std::optional<QPoint> pointedCell;
    bool wasHinted = false;
};

/// Everything around the board.
void sketchHud(Sketch& sketch, const HudState& state);
/// In the right column, so that it hides nothing of the board.
void sketchDefeat(Sketch& sketch, Defeat defeat, bool usesTouch, bool offersHint);
/// A few words on the board, clear of `subject` and pointing at it.
void sketchCallout(Sketch& sketch, const QString& words, const QRectF& subject, const Look& look);

} // namespace tricade::interloper
