#pragma once

#include "app/common/game_catalog.h"

namespace tricade {

/// The app's games, file types and commands, without its editors.
GameCatalog playersCatalog();

} // namespace tricade
