#pragma once

#include "games/tilemap/map.h"

namespace tricade::tilemap {

/// The tilesets, images and templates that the map names and that are not there, or cannot be read.
QStringList missingFiles(const Map& map);

/// Makes the map at `mapPath` use `found` for a missing file, and looks beside that for the others.
/// Throws FileError if `found` is the wrong kind of file.
void relocate(Map& map, const QString& mapPath, const QString& missing, const QString& found);

} // namespace tricade::tilemap
