#include "app/cli/command_line.h"
#include "app/modules.h"

#include <cstdio>
#include <cstdlib>

int main(int argc, char** argv) {
    const int status = tricade::runCommandLine(argc, argv, tricade::allModules);
    // Qt Multimedia's PulseAudio teardown sometimes crashes after main returns.
    std::fflush(nullptr);
    std::_Exit(status);
}
