#include "app/modules.h"
#include "app/window/window_commands.h"

int main(int argc, char** argv) {
    tricade::runApp(argc, argv, tricade::allModules);
}
