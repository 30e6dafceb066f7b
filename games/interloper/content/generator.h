#pragma once

#include "games/interloper/content/board.h"
#include "games/interloper/rules/rules.h"

namespace tricade::interloper {

/// The same board for the same seed, on every system.
Board generateBoard(const Generation& generation, std::uint64_t seed);

} // namespace tricade::interloper
