#pragma once

#include "app/catalog.h"

namespace tricade {

/// Runs whichever command the arguments name, and gives its exit code.
int runCommandLine(int argc, char** argv, const ModuleLister& listModules);

} // namespace tricade
