#pragma once

#include "games/knight/content/level_file.h"

namespace tricade::knight {

/// Rounds the objects of one layer to the cells of a level.
class ObjectCells {
public:
    /// `offset` is the layer's.
    ObjectCells(const tilemap::Map& map, const MapScale& scale, QSize levelSize, QPointF offset)
        : m_map(map), m_scale(scale), m_level({}, levelSize), m_offset(offset) {}

    /// The cells whose middles it covers. One that is thin or small still gets a cell all along its length.
    QList<QRect> underShape(const tilemap::MapObject& object) const;
    /// The cells that the box between two opposite corners mostly covers, and at least one each way.
    QList<QRect> betweenCorners(const tilemap::MapObject& object) const;

private:
    Vec placeOf(const tilemap::MapObject& object, QPointF point) const;
    QList<QRect> inBox(const QRectF& pixels) const;
    QList<QRect> inPolygon(const std::vector<Vec>& corners) const;
    QList<QRect> alongLine(Vec from, Vec to) const;

    const tilemap::Map& m_map;
    MapScale m_scale;
    QRect m_level;
    QPointF m_offset;
};

} // namespace tricade::knight
