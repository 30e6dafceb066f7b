#include "games/tilemap/map_object.h"

#include <QtMath>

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

} // namespace tricade::tilemap
