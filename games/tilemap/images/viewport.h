#pragma once

#include <QRect>
#include <QTransform>
#include <QtMath>

#include <algorithm>
#include <chrono>
#include <optional>

namespace tricade::tilemap {

/// The cells that an area of the map's pixels touches.
inline QRect cellsIn(const QRectF& area, QSize tileSize) {
    const auto cellOf = [&](QPointF place) {
        return QPoint(qFloor(std::clamp(place.x() / tileSize.width(), -1e9, 1e9)),
                      qFloor(std::clamp(place.y() / tileSize.height(), -1e9, 1e9)));
    };
    return {cellOf(area.topLeft()), cellOf(area.bottomRight())};
}

/// How the map's pixels fall on the painter's.
struct Viewport {
    double scale = 1;
    /// Where the map's (0, 0) is.
    QPointF origin;
    /// What needs painting.
    QRect area;
    /// For animated tiles; without it they show their own picture.
    std::optional<std::chrono::milliseconds> time;

    QTransform transform() const { return {scale, 0, 0, scale, origin.x(), origin.y()}; }
    Viewport shifted(QPointF mapPixels) const { return {scale, origin + mapPixels * scale, area, time}; }
    /// `area` in the map's pixels.
    QRectF areaOnMap() const { return {(area.topLeft() - origin) / scale, QSizeF(area.size()) / scale}; }
    QRect cells(QSize tileSize) const { return cellsIn(areaOnMap(), tileSize); }
};

} // namespace tricade::tilemap
