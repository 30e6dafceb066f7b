#pragma once

#include "games/core/replay.h"
#include "games/interloper/rules/game.h"
#include "games/tilemap/map.h"

namespace tricade::interloper {

/// By its extension, .board.
bool isBoardText(const QString& path);

/// A .tmx, .tmj or .board file, as a map. These throw FileError, as do the others here.
tilemap::Map readAnyMap(const QString& path);
tilemap::Map parseAnyMap(QByteArray bytes, const QString& path);
/// By extension. Text never drops what the game needs: that is an error. What else it drops, lossesAt lists.
QByteArray serializeAnyMap(const tilemap::Map& map, const QString& path);
void writeAnyMap(const tilemap::Map& map, const QString& path);
QStringList lossesAt(const tilemap::Map& map, const QString& path);

/// Throws the first thing in the map that makes no sense; `path` is for the message.
Puzzle puzzleOfMap(const tilemap::Map& map, const QString& path);
/// As puzzleOfMap, and also throws if it cannot be played as it stands.
Puzzle playablePuzzle(const tilemap::Map& map, const QString& path);

Puzzle generatedPuzzle(const RuleMix& mix, std::uint64_t seed);

/// The setup's map, or the board generated from its seed, with the options `rules` and `players` applied.
/// `origin` is the file that a wrong option is blamed on. `parsed` is its Tiled map, if that is at hand.
Puzzle puzzleFor(const GameSetup& setup, const QString& origin = {}, const tilemap::Map* parsed = nullptr);

/// Keeps what puzzleFor() gave as board text, which needs no tileset or other file.
KeptFiles keepPuzzle(Puzzle puzzle, const ContentStore& store);

/// Nothing if the map lies in none, or in one that cannot be opened: it plays all the same.
std::optional<Project> projectAround(const QString& map);

/// What people call the rules of a game from that setup: by their preset, by the mix that they are, or else
/// "Own rules".
QString nameOfRules(const RuleMix& mix, const GameSetup& setup);
bool wasHinted(const GameSetup& setup);

Game startGame(const Puzzle& puzzle);

/// Changes with whatever changes the play, but not with the title, the look or the file's format.
QString puzzleHash(const Puzzle& puzzle);

} // namespace tricade::interloper
