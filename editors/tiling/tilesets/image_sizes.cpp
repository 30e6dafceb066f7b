#include "editors/tiling/tilesets/image_sizes.h"

#include "games/tilemap/image_files.h"
#include "games/tilemap/map_file.h"

namespace tricade::tiling {

void ImageSizes::measure(const QStringList& paths) {
    for (const QString& path : paths) {
        if (const auto size = tilemap::measure({path}))
            m_sizes.insert(path, *size);
    }
}

void ImageSizes::applyTo(tilemap::Tileset& tileset) const {
    if (m_sizes.isEmpty())
        return;
    tileset.setSheetSize(m_sizes.value(tileset.sheet.path, tileset.sheet.size));
    tilemap::forEachImage(
        tileset, [this](tilemap::Image& image) { image.size = m_sizes.value(image.path, image.size); });
}

} // namespace tricade::tiling
