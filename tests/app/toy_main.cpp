// The whole program, with one more module in its list.
#include "app/modules.h"
#include "app/window/window_commands.h"
#include "tests/app/toy_game.h"

int main(int argc, char** argv) {
    tricade::runApp(argc, argv, [] {
        std::vector<tricade::Module> modules = tricade::allModules();
        modules.push_back(tricade::test::tally::createModule());
        return modules;
    });
}
