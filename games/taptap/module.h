#pragma once

#include "games/engine/game_module.h"

namespace tricade::taptap {

GameModule gameModule();

} // namespace tricade::taptap
