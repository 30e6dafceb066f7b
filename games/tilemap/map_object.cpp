#include "games/tilemap/map_object.h"

#include <QtMath>

#include <algorithm>

namespace tricade::tilemap {
namespace {

QPointF turnedAbout(QPointF centre, QPointF point, double degrees) {
    if (degrees == 0)
        return point;
    const double sine = std::sin(qDegreesToRadians(degrees));
    const double cosine = std::cos(qDegreesToRadians(degrees));
    const QPointF arm = point - centre;
    return centre + QPointF(arm.x() * cosine - arm.y() * sine, arm.x() * sine + arm.y() * cosine);
}

} // namespace

QPointF MapObject::rotated(QPointF point) const {
    return turnedAbout(position, point, rotation);
}

QPointF MapObject::unrotated(QPointF point) const {
    return turnedAbout(position, point, -rotation);
}

QRectF MapObject::rotatedBounds(const QRectF& rectangle) const {
    if (rotation == 0)
        return rectangle;
    const auto [left, right] =
        std::minmax({rotated(rectangle.topLeft()).x(), rotated(rectangle.topRight()).x(),
                     rotated(rectangle.bottomLeft()).x(), rotated(rectangle.bottomRight()).x()});
    const auto [top, bottom] =
        std::minmax({rotated(rectangle.topLeft()).y(), rotated(rectangle.topRight()).y(),
                     rotated(rectangle.bottomLeft()).y(), rotated(rectangle.bottomRight()).y()});
    return {QPointF(left, top), QPointF(right, bottom)};
}

} // namespace tricade::tilemap
