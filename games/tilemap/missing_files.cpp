#include "games/tilemap/missing_files.h"

#include "games/core/file_error.h"
#include "games/core/files.h"
#include "games/tilemap/image_files.h"
#include "games/tilemap/map_edits.h"
#include "games/tilemap/map_file.h"

#include <QFileInfo>

#include <algorithm>

namespace tricade::tilemap {
namespace {

/// Puts `tileset` in the place of the one whose file is `source`. Cells keep their tiles.
void replaceTileset(Map& map, const QString& source, Tileset tileset) {
    for (Tileset& old : map.tilesets) {
        if (old.source != source)
            continue;
        tileset.firstGid = old.firstGid;
        tileset.referenceExtras = old.referenceExtras;
        old = tileset;
    }
    makeRoomForTiles(map);
}

bool retargetTemplates(Map& map, const QString& missing, const QString& found) {
    bool isTemplate = false;
    const auto usesIt = [&](const MapObject& object) {
        return object.templateLink && object.templateLink->path == missing;
    };
    for (Layer& layer : map.layers) {
        layer.objects.editIf(usesIt, [&](MapObject& object) {
            object.templateLink->path = found;
            isTemplate = true;
        });
    }
    return isTemplate;
}

void relocateOne(Map& map, const QString& mapPath, const QString& missing, const QString& found) {
    if (std::ranges::find(map.tilesets, missing, &Tileset::source) != map.tilesets.end())
        return replaceTileset(map, missing, readTileset(found));
    if (retargetTemplates(map, missing, found)) {
        // Instances take their values from a template as they are read. Tilesets keep their unsaved edits.
        Map reread = parseMap(serializeMap(map, mapPath), mapPath);
        std::ranges::copy(map.tilesets, reread.tilesets.begin());
        map = std::move(reread);
        return;
    }
    const std::optional<QSize> size = measure({found});
    const auto retarget = [&](Image& image) {
        if (image.path == missing) {
            image.path = found;
            image.size = size.value_or(image.size);
        }
    };
    for (Tileset& tileset : map.tilesets) {
        if (size && tileset.sheet.path == missing)
            tileset.setSheetSize(*size);
        forEachImage(tileset, retarget);
    }
    for (Layer& layer : map.layers)
        retarget(layer.image);
}

} // namespace

QStringList missingFiles(const Map& map) {
    QStringList paths = filesUsedBy(map);
    paths.removeIf([&](const QString& path) {
        return QFileInfo::exists(path) && std::ranges::none_of(map.tilesets, [&](const Tileset& tileset) {
                   return tileset.source == path && !tileset.failure.isEmpty();
               });
    });
    return paths;
}

void relocate(Map& map, const QString& mapPath, const QString& missing, const QString& found) {
    relocateOne(map, mapPath, missing, found);
    for (const QString& other : missingFiles(map)) {
        try {
            if (const auto beside = findFile(QFileInfo(found).path(), QFileInfo(other).fileName()))
                relocateOne(map, mapPath, other, *beside);
        } catch (const FileError&) {
            // It only had the name, and the real one is still listed as missing.
            continue;
        }
    }
}

} // namespace tricade::tilemap
