#pragma once

#include "games/interloper/board.h"
#include "games/interloper/rules.h"

namespace tricade::interloper {

/// Turns every group of mobs that has no liberty into tiles, and returns those mobs.
std::vector<Mob> captureGroups(Board& board, const Rules& rules);

} // namespace tricade::interloper
