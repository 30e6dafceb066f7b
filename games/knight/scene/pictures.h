#pragma once

#include "games/engine/draw/art.h"
#include "games/knight/content/level_file.h"

namespace tricade::knight {

/// For the home screen.
Art posterArt();

/// A view of the level from the middle of its things, for menus.
Art pictureOf(const LoadedLevel& level);

} // namespace tricade::knight
