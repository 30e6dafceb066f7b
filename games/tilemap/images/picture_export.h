#pragma once

#include "games/tilemap/images/map_painter.h"

namespace tricade::tilemap {

/// A larger map is scaled down to this many pixels.
inline constexpr qint64 mostExportedPixels = 8192LL * 8192;

/// The map's own pixels that a picture of it covers: its cells, and room for layers that are offset.
QRectF pictureArea(const Map& map);

/// The visible tiles, images, tile objects and texts on a transparent ground. It needs no display, but texts
/// need the fonts of a QGuiApplication.
QImage renderMap(const Map& map, const ObjectDrawer& drawObject = {});

/// Draws over what renderMap() gave without `drawObject`, for a drawer that must stay on its own thread.
void paintObjectsOver(QImage& picture, const Map& map, const ObjectDrawer& drawObject);

/// `path` is for the message. Throws FileError.
QByteArray encodePng(const QImage& picture, const QString& path);

} // namespace tricade::tilemap
