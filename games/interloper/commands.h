#pragma once

#include "games/engine/game_module.h"
#include "games/project/command.h"

// What Interloper does at the command line.
namespace tricade::interloper {

SolveResult solveBoard(const PlayRequest& request, const SolveLimits& limits);
Command generateCommand();

} // namespace tricade::interloper
