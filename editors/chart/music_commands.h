#pragma once

#include "games/project/command.h"

namespace tricade::taptap {

/// `analyze` and `autochart`.
std::vector<Command> musicCommands();

} // namespace tricade::taptap
