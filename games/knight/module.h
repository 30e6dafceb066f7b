#pragma once

#include "games/engine/game_module.h"
#include "games/project/command.h"

namespace tricade::knight {

GameModule gameModule();
Command playtestCommand();

} // namespace tricade::knight
