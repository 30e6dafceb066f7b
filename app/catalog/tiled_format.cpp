#include "app/catalog/catalog.h"

#include "games/core/files.h"
#include "games/tilemap/map_file.h"
#include "games/tilemap/map_report.h"

namespace tricade {

FileFormat tiledFormat() {
    return {.recognises =
                [](const QString& path) {
                    const QString extension = extensionOf(path);
                    return extension == "tmx" || extension == "tmj" ||
                           (extension == "json" && jsonFormatOf(path).isEmpty());
                },
            .info = [](const QString& path) { return tilemap::mapInfo(tilemap::readMap(path)); }};
}

} // namespace tricade
