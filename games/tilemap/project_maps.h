#pragma once

#include "games/project/project.h"

// Where a project keeps Tiled's files.
namespace tricade::tilemap {

inline constexpr auto tilesetTypeId = "tileset";
inline constexpr auto tilesetsFolder = "tilesets";

/// The stages of the project's chapters that lie in that folder, in their order. Throws FileError.
QStringList mapsInChapters(const Project& project, const QString& folder);

/// The Tiled maps in one of a project's folders, and the files there with one of `otherExtensions`.
QStringList mapsIn(const Project& project, const QString& folder, const QStringList& otherExtensions = {});

} // namespace tricade::tilemap
