#pragma once

#include "games/tilemap/map.h"

namespace tricade::tilemap {

/// The tilesets, images and templates that the map names and that are not there, or cannot be read.
QStringList missingFiles(const Map& map);

/// Puts `tileset` in the place of the one whose file is `source`. Cells keep their tiles.
void replaceTileset(Map& map, const QString& source, Tileset tileset);

/// Makes the map at `mapPath` use `found` for a missing file, and looks beside that for the others.
/// Throws FileError if `found` is the wrong kind of file.
void relocate(Map& map, const QString& mapPath, const QString& missing, const QString& found);

} // namespace tricade::tilemap
