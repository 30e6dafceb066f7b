#pragma once

#include "games/engine/game_module.h"

namespace tricade::knight {

GameModule gameModule();

} // namespace tricade::knight
