#pragma once

#include "games/engine/menu/shell.h"

namespace tricade::interloper {

/// Interloper's page: saved games, the chapters with their stars, the daily puzzle, The Descent and the
/// timeline.
QWidget* createMenu(Shell& shell);

} // namespace tricade::interloper
