#pragma once

#include "games/interloper/content/cell_content.h"
#include "games/interloper/content/map_pieces.h"

namespace tricade::interloper {

/// What a map says, and what in it makes no sense. See also puzzleProblems.
struct MapReading {
    Puzzle puzzle;
    Problems problems;
    /// The map's cell that is the board's (0, 0); they differ only on an infinite map.
    QPoint origin;
};

MapReading readPuzzle(const tilemap::Map& map);
/// Only what the map's properties say, which is quick on any map.
Puzzle readSettings(const tilemap::Map& map);

/// With a layer of tiles, a layer of pieces and the built-in tilesets. Of `old` it keeps the tilesets, and
/// the properties that are not the game's.
tilemap::Map mapOfPuzzle(const Puzzle& puzzle, const tilemap::Map& old);
tilemap::Map mapOfPuzzle(const Puzzle& puzzle);
tilemap::Map withSettingsOf(tilemap::Map map, const Puzzle& puzzle);

/// Makes a cell of the board hold that, and leaves the map's decoration and other cells as they are.
void paintContent(tilemap::Map& map, QPoint cell, const CellContent& content);

/// What a tile makes of the cell that it lies on, in that layer. Nothing if it is only decoration.
std::optional<Tile> groundOf(const tilemap::Tile& tile, const tilemap::Layer& layer = {});
/// Nothing for a tile that is no piece.
std::optional<Piece> pieceOf(const tilemap::Tile& tile);
/// Nothing for an object that is no piece, or has a wrong colour or amount.
std::optional<Piece> pieceOf(const tilemap::Map& map, const tilemap::MapObject& object);

/// Everything that the editor's list and `tricade check` show.
Problems checkMap(const tilemap::Map& map);

} // namespace tricade::interloper
