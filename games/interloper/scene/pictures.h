#pragma once

#include "games/engine/controls/bindings.h"
#include "games/engine/game_session.h"
#include "games/interloper/content/puzzle.h"
#include "games/interloper/scene/look.h"

namespace tricade::interloper {

/// The board around the player, as the game shows it: at most that many rows, in a picture of that shape.
Art pictureOf(const Puzzle& puzzle, QSizeF shape, int rows, ColourPair colours,
              std::optional<int> stars = {});
/// That many of three are lit.
Art starsPicture(int stars);

Art poster();
Tutorial tutorialIn(const Look& look, const Bindings& keys);

} // namespace tricade::interloper
