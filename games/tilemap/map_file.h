#pragma once

#include "games/tilemap/map.h"

namespace tricade::tilemap {

/// Reads a TMX or TMJ file, telling them apart by content. A tileset, template or image that is missing is
/// no error; see mapProblems. Throws FileError.
Map readMap(const QString& path);
/// `path` is for messages, and for the files that the map refers to.
Map parseMap(QByteArray bytes, const QString& path);

/// JSON if `path` ends in .tmj or .json, otherwise XML; references are made relative to it.
QByteArray serializeMap(const Map& map, const QString& path);
/// Replaces the file atomically, after copying out any built-in tileset that it uses. External tilesets are
/// otherwise left alone. Throws FileError.
void writeMap(const Map& map, const QString& path);

/// The map with its built-in tilesets and images replaced by copies in the tilesets folder of the project
/// around `mapPath`, or else beside it. Copies that are already there are used again. Throws FileError.
Map withBuiltInsCopied(Map map, const QString& mapPath);

/// Reads a TSX or TSJ file. Throws FileError.
Tileset readTileset(const QString& path);
/// As the file at `path` would be if it held these bytes. Throws FileError.
Tileset parseTileset(QByteArray bytes, const QString& path);
Tileset tilesetFromElement(Element root, const QString& path);
/// What writeTileset would write.
QByteArray serializeTileset(const Tileset& tileset);
/// Writes an external tileset to its `source`. Throws FileError.
void writeTileset(const Tileset& tileset);

/// A tileset's sheet and the pictures of its tiles, some of them null.
template <class SomeTileset, class Visit>
void forEachImage(SomeTileset& tileset, Visit visit) {
    visit(tileset.sheet);
    for (auto& tile : tileset.tiles)
        visit(tile.image);
}

/// The files of its sheet and of the pictures of its tiles.
QStringList imagesOf(const Tileset& tileset);
/// The tilesets, images and templates that the map refers to.
QStringList filesUsedBy(const Map& map);

} // namespace tricade::tilemap
