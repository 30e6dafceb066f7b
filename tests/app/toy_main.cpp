// The whole program, with one more module in its list.
#include "app/cli/command_line.h"
#include "app/modules.h"
#include "tests/app/toy_game.h"

int main(int argc, char** argv) {
    return tricade::runCommandLine(argc, argv, [] {
        std::vector<tricade::Module> modules = tricade::allModules();
        modules.push_back(tricade::test::tally::createModule());
        return modules;
    });
}
