#pragma once

#include "games/engine/game_module.h"

namespace tricade::interloper {

GameModule gameModule();

} // namespace tricade::interloper
