#pragma once

#include "games/core/replay.h"
#include "games/interloper/game.h"
#include "games/tilemap/map.h"

namespace tricade::interloper {

/// A .tmx, .tmj or .board file, as a map. These throw FileError, as do the others here.
tilemap::Map readAnyMap(const QString& path);
/// By extension. Text cannot hold everything that a map can: what the game needs is never dropped, but
/// decoration, other layers and other properties are.
void writeAnyMap(const tilemap::Map& map, const QString& path);

/// Throws the first error that keeps the map from being played; `path` is for the message.
Puzzle playablePuzzle(const tilemap::Map& map, const QString& path);

/// The setup's map, or the board generated from its seed, with the option `rules` in place of its own.
/// `origin` is the file that a wrong option is blamed on.
Puzzle puzzleFor(const GameSetup& setup, const QString& origin = {});

Game startGame(const Puzzle& puzzle);

/// Changes with whatever changes the play, but not with the title, the look or the file's format.
QString puzzleHash(const Puzzle& puzzle);

} // namespace tricade::interloper
