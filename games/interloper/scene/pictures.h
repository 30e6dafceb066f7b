#pragma once

#include "games/engine/game_session.h"
#include "games/interloper/puzzle.h"

namespace tricade::interloper {

class Look;

/// The part of the board around the player, as the game shows it, in a picture of that shape.
Art pictureOf(const Puzzle& puzzle, QSizeF shape);

Art poster();
Tutorial tutorialIn(const Look& look);

} // namespace tricade::interloper
