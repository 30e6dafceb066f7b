#pragma once

#include "games/tilemap/tileset.h"

#include <QImage>

// What a map's images are, in any format that Qt reads. These may be called on any thread.
namespace tricade::tilemap {

/// The size that the picture has now, whatever `image.size` says. Nothing if it is missing or no picture.
std::optional<QSize> measure(const Image& image);

/// Null if it is missing, cannot be read, or is past the limits.
QImage decode(const Image& image);

/// Whether it can be drawn. A file is decoded once for as long as it stays the same.
bool canBeDecoded(const Image& image);

} // namespace tricade::tilemap
