#pragma once

#include "games/engine/menu/shell.h"

namespace tricade::interloper {

/// Interloper's page: saved games, The Descent, the maps with their stars, and the timeline.
QWidget* createMenu(Shell& shell);

} // namespace tricade::interloper
