#pragma once

#include "games/interloper/rules.h"
#include "games/interloper/turn_report.h"

namespace tricade::interloper {

/// Moves every mob in the active rows, oldest first, and lists the moves if asked to.
void moveMobs(Board& board, const Rules& rules, std::vector<MobMove>* moves = nullptr);

} // namespace tricade::interloper
