#pragma once

#include "games/engine/game_session.h"
#include "games/interloper/content/puzzle.h"

namespace tricade::interloper {

class Look;

/// The board around the player, as the game shows it: at most that many rows, in a picture of that shape.
Art pictureOf(const Puzzle& puzzle, QSizeF shape, int rows, std::optional<int> stars = {});
/// That many of three are lit.
Art starsPicture(int stars);

Art poster();
Tutorial tutorialIn(const Look& look);

} // namespace tricade::interloper
