#pragma once

#include "app/common/game_catalog.h"

// The commands that belong to no game.
namespace tricade {

/// Those that need neither a display nor a sound device.
std::vector<Command> fileCommands(const GameCatalog& catalog);

/// What --record names, if it was given. Throws OverwriteError.
std::optional<OutputFile> recordingOf(const Call& call, const PlayRequest& request);

} // namespace tricade
