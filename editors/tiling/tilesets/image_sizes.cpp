#include "editors/tiling/tilesets/image_sizes.h"

#include "games/tilemap/map_file.h"

#include <QImageReader>

namespace tricade::tiling {

void ImageSizes::measure(const QStringList& paths) {
    for (const QString& path : paths) {
        if (const QSize size = QImageReader(path).size(); size.isValid())
            m_sizes.insert(path, size);
    }
}

void ImageSizes::applyTo(tilemap::Tileset& tileset) const {
    if (m_sizes.isEmpty())
        return;
    tilemap::forEachImage(
        tileset, [this](tilemap::Image& image) { image.size = m_sizes.value(image.path, image.size); });
}

} // namespace tricade::tiling
