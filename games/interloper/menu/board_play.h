#pragma once

#include "games/engine/menu/shell.h"
#include "games/engine/play_request.h"
#include "games/interloper/content/map_puzzle.h"

/// Starting games of Interloper, which save themselves as they go.
namespace tricade::interloper {

/// These throw FileError.
SessionFactory playBoard(const PlayRequest& request, int players = 1, const tilemap::Map* parsed = nullptr);
Puzzle puzzleOfSavedGame(const Replay& saved);
SessionFactory resumeBoard(const Replay& saved);
SessionFactory watchBoard(const Replay& replay);
/// What the request asks for, but for its seed.
GameSetup setupFor(const PlayRequest& request, int players = 1);

} // namespace tricade::interloper
