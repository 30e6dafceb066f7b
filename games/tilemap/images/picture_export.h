#pragma once

#include "games/tilemap/images/map_painter.h"

namespace tricade::tilemap {

/// The map's own pixels that a picture of it covers: its cells, and room for layers that are offset.
QRectF pictureArea(const Map& map);

/// The visible tiles, images, tile objects and texts on a transparent ground. A map that would be past the
/// limits for an image is scaled down. It needs no display, but texts need the fonts of a QGuiApplication.
QImage renderMap(const Map& map, const ObjectDrawer& drawObject = {});

/// Draws over what renderMap() gave without `drawObject`, for a drawer that must stay on its own thread.
void paintObjectsOver(QImage& picture, const Map& map, const ObjectDrawer& drawObject);

/// `path` is for the message. Throws FileError.
QByteArray encodePng(const QImage& picture, const QString& path);

} // namespace tricade::tilemap
