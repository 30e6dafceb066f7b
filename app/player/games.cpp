// The player's list of the games. It cannot use that of app/modules.cpp, which brings the editors along.
#include "app/player/games.h"

#include "editors/chart/finishing/music_commands.h"
#include "games/interloper/commands.h"
#include "games/interloper/module.h"
#include "games/knight/module.h"
#include "games/taptap/module.h"
#include "games/tilemap/types/tiled_types.h"

namespace tricade {

GameCatalog playersCatalog() {
    std::vector<Command> commands = taptap::musicCommands();
    commands.insert(commands.end(), {knight::playtestCommand(), interloper::generateCommand()});
    return {{taptap::gameModule(), knight::gameModule(), interloper::gameModule()},
            {tilemap::templateType(), tilemap::tilesetType()},
            std::move(commands)};
}

} // namespace tricade
