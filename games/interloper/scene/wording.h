#pragma once

#include "games/interloper/scene/look.h"
#include "games/interloper/scene/move_chooser.h"

/// The game in words, with the colours called what the player sees.
namespace tricade::interloper {

struct Remark {
    QString text;
    /// The side that it is about, for its colour.
    Colour side = Colour::None;
};

QString goalText(GoalKind kind);
QString defeatText(Defeat defeat);
/// What the player can do and has to fear just now.
QString standingText(const Player& player, const Rules& rules, const Look& look);
/// A line for each thing that the chosen move does.
std::vector<Remark> describeMove(const Game& game, const MoveChooser& chooser, const Look& look);
/// What the mobs' reply to it comes to, if that is worth saying.
QString forecastText(const Game& game, const MoveChooser& chooser, QRect visibleCells);
/// A line for each way in which energy moved.
QStringList describeLedger(const Ledger& ledger, const Look& look);
/// For a player who cannot see the board: where a cell is, and what is on it.
QString speakPlace(const Game& game, QPoint cell, const Look& look);
/// The same, for the chosen cell, its four neighbours and the move.
QString speakChoice(const Game& game, const MoveChooser& chooser, const Look& look);
/// The same, for the position as a whole: the player, the goal, and the nearest mobs.
QString speakPosition(const Game& game, const Look& look);
/// The same, for a turn just played.
QString speakTurn(const Game& after, const TurnReport& turn, const Look& look);
/// How far it moves and sees, and what it makes of the player.
QString describeMob(const Mob& mob, const Player& player, const Rules& rules);
/// The block on a cell, or else its device, or else its part of the pattern.
std::optional<Piece> fixedPieceAt(const Game& game, QPoint cell);
/// What one of those does under these rules.
QString describePiece(const Piece& piece, const Rules& rules);

} // namespace tricade::interloper
