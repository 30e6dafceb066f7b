#pragma once

#include "games/project/project.h"

// Where a project keeps Tiled's files.
namespace tricade::tilemap {

inline constexpr auto tilesetTypeId = "tileset";
inline constexpr auto tilesetsFolder = "tilesets";

/// The Tiled maps in one of a project's folders, and the files there with one of `otherExtensions`.
QStringList mapsIn(const Project& project, const QString& folder, const QStringList& otherExtensions = {});

} // namespace tricade::tilemap
