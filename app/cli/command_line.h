#pragma once

namespace tricade {

/// Runs whichever command the arguments name, and gives its exit code.
int runCommandLine(int argc, char** argv);

} // namespace tricade
