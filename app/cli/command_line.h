#pragma once

#include "app/common/game_catalog.h"

namespace tricade {

/// What tells the app's command line from the player's.
struct Program {
    GameCatalog catalog;
    /// The first has no name, and runs when no other is named.
    std::vector<Command> windowCommands;
};

/// Runs whichever command the arguments name, and ends the process with its exit code.
[[noreturn]] void runCommandLine(int argc, char** argv, const std::function<Program()>& makeProgram);

} // namespace tricade
