#include "games/tilemap/map_file.h"

#include "games/core/file_error.h"
#include "games/core/files.h"
#include "games/project/project.h"
#include "games/tilemap/project_maps.h"
#include "games/tilemap/tiled/mapping.h"
#include "games/tilemap/tiled/syntax.h"

#include <QDir>
#include <QFileInfo>

namespace tricade::tilemap {
namespace {

/// The first of "name", "name 2"... that is free, or that `fits`.
QString placeFor(const QString& builtIn, const QString& folder,
                 const std::function<bool(const QString&)>& fits) {
    const QFileInfo original(builtIn);
    return unusedPath(folder, original.completeBaseName(), original.suffix(), fits);
}

void copyImageOut(Image& image, const QString& folder) {
    if (!isBuiltIn(image.path))
        return;
    const QByteArray bytes = readFile(image.path);
    image.path = placeFor(image.path, folder, [&](const QString& path) {
        return QFileInfo(path).size() == bytes.size() && readFile(path) == bytes;
    });
    if (!QFileInfo::exists(image.path))
        writeFile(image.path, bytes);
}

void copyTilesetOut(Tileset& tileset, const QString& folder) {
    forEachImage(tileset, [&](Image& image) { copyImageOut(image, folder); });
    if (!isBuiltIn(tileset.source))
        return;
    // A copy that has been changed since is not this tileset: the map would look or play differently.
    tileset.source = placeFor(tileset.source, folder, [&](const QString& path) {
        try {
            Tileset copy = readTileset(path);
            copy.source = tileset.source;
            copy.firstGid = tileset.firstGid;
            return copy == tileset;
        } catch (const FileError&) {
            return false;
        }
    });
    if (!QFileInfo::exists(tileset.source))
        writeTileset(tileset);
}

} // namespace

Map readMap(const QString& path) {
    return parseMap(readFile(path), path);
}

Map parseMap(QByteArray bytes, const QString& path) {
    return tiled::mapFromElement(tiled::parse(std::move(bytes), path, "map"), path);
}

QByteArray serializeMap(const Map& map, const QString& path) {
    const tiled::Syntax syntax = tiled::syntaxFor(path);
    return tiled::serialize(tiled::mapToElement(map, path), syntax);
}

void writeMap(const Map& map, const QString& path) {
    writeFile(path, serializeMap(withBuiltInsCopied(map, path), path));
}

Map withBuiltInsCopied(Map map, const QString& mapPath) {
    if (std::ranges::none_of(filesUsedBy(map), isBuiltIn))
        return map;
    const auto root = Project::rootAbove(mapPath);
    const QString folder =
        root ? Project::open(*root).folder(tilesetsFolder) : QFileInfo(mapPath).absolutePath();
    for (Tileset& tileset : map.tilesets)
        copyTilesetOut(tileset, folder);
    for (Layer& layer : map.layers)
        copyImageOut(layer.image, folder);
    return map;
}

Tileset readTileset(const QString& path) {
    return parseTileset(readFile(path), path);
}

Tileset parseTileset(QByteArray bytes, const QString& path) {
    return tilesetFromElement(tiled::parse(std::move(bytes), path, "tileset"), path);
}

Tileset tilesetFromElement(Element root, const QString& path) {
    tiled::Source source{path};
    Tileset tileset = tiled::tilesetFrom({std::move(root), source});
    tileset.source = QDir::cleanPath(QFileInfo(path).absoluteFilePath());
    return tileset;
}

QByteArray serializeTileset(const Tileset& tileset) {
    tiled::ElementWriter writer("tileset", QFileInfo(tileset.source).absolutePath());
    tiled::describeTileset(writer, tileset);
    return tiled::serialize(writer.finish(), tiled::syntaxFor(tileset.source));
}

void writeTileset(const Tileset& tileset) {
    writeFile(tileset.source, serializeTileset(tileset));
}

QStringList imagesOf(const Tileset& tileset) {
    QStringList paths;
    forEachImage(tileset, [&](const Image& image) {
        if (!image.path.isEmpty())
            paths << image.path;
    });
    return paths;
}

QStringList filesUsedBy(const Map& map) {
    QStringList paths;
    for (const Tileset& tileset : map.tilesets)
        paths << tileset.source << imagesOf(tileset);
    for (const Layer& layer : map.layers) {
        paths << layer.image.path;
        for (const MapObject& object : layer.objects) {
            if (object.templateLink)
                paths << object.templateLink->path;
        }
    }
    paths.removeDuplicates();
    paths.removeAll(QString());
    return paths;
}

} // namespace tricade::tilemap
