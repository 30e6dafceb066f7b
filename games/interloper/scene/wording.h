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
/// How far it moves and sees, and what it makes of the player.
QString describeMob(const Mob& mob, const Game& game);

} // namespace tricade::interloper
