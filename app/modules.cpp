// The app's list of the games. No other shared source names one, but for the player's list.
#include "app/modules.h"

#include "editors/chart/module.h"
#include "editors/game/module.h"
#include "editors/level/module.h"
#include "editors/map/module.h"
#include "editors/tiling/module.h"

namespace tricade {

std::vector<Module> allModules() {
    // The last game that has maps also plays and converts those that name no game.
    return {taptap::createModule(), knight::createModule(), interloper::createModule(),
            tiling::createModule(knight::tileMarks() + interloper::tileMarks()), game::createModule()};
}

} // namespace tricade
