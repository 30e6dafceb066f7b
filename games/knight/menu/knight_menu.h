#pragma once

#include "games/engine/menu/shell.h"

namespace tricade::knight {

/// The page with the campaign's map, the classic and endless games, and the user's levels.
QWidget* createMenu(Shell& shell);

} // namespace tricade::knight
