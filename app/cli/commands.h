#pragma once

#include "app/catalog.h"

// The commands that belong to no game.
namespace tricade {

/// They list the modules again once the player's language is known.
std::vector<Command> windowCommands(const ModuleLister& listModules);
/// Those that need neither a display nor a sound device.
std::vector<Command> fileCommands(const Catalog& catalog);

/// What --record names, if it was given. Throws OverwriteError.
std::optional<OutputFile> recordingOf(const Call& call, const PlayRequest& request);

} // namespace tricade
