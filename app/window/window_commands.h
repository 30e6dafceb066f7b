#pragma once

#include "app/catalog.h"

namespace tricade {

/// The command line with the commands that open the app's window. They list the modules again once the
/// player's language is known.
[[noreturn]] void runApp(int argc, char** argv, const ModuleLister& listModules);

} // namespace tricade
