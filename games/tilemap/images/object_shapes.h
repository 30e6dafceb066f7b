#pragma once

#include "games/tilemap/map.h"

#include <QPainterPath>

class QPainter;

// Objects that show no tile.
namespace tricade::tilemap {

/// In the painter's pixels. With smaller cells, shapes have no labels.
inline constexpr double smallestLabelledCell = 12;

/// An object's outline on its layer, rotation included. A point is a small disc of `pointRadius`.
QPainterPath outlineOf(const Map& map, const MapObject& object, double pointRadius);

/// Its outline in the colour of the pen, and its name. The painter must be in the pixels of its layer.
void paintShape(QPainter& painter, const Map& map, const MapObject& object);

/// A text object's words, cut off at the edges of `place`. Fonts need a QGuiApplication.
void paintText(QPainter& painter, const MapObject& object, const QRectF& place);

} // namespace tricade::tilemap
