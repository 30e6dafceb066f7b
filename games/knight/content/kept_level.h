#pragma once

#include "games/core/replay.h"
#include "games/knight/content/level_file.h"

// A level as the profile keeps it for replays: one map with its tilesets and templates worked in, and a file
// for each enemy and picture. These throw FileError.
namespace tricade::knight {

KeptFiles keepLevel(const LoadedLevel& level, const ContentStore& store);

/// From the profile's copy if the setup has one.
LoadedLevel levelOf(const GameSetup& setup, LevelReading reading = LevelReading::AsDrawn);

} // namespace tricade::knight
