#pragma once

#include "games/tilemap/tileset.h"

#include <QHash>

namespace tricade::tiling {

/// The sizes of the images that have changed on disk. What happens there is no part of an undo history, so
/// every tileset that comes out of one is passed through applyTo().
class ImageSizes {
public:
    /// Files that are no images are passed over.
    void measure(const QStringList& paths);
    void applyTo(tilemap::Tileset& tileset) const;

private:
    QHash<QString, QSize> m_sizes;
};

} // namespace tricade::tiling
