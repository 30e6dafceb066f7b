#pragma once

#include "games/project/command.h"

namespace tricade::taptap {

/// `analyze`, `sync`, `autochart` and `release`.
std::vector<Command> musicCommands();

} // namespace tricade::taptap
