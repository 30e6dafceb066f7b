#include "games/knight/content/object_cells.h"

#include <QPolygonF>

namespace tricade::knight {
namespace {

constexpr Length middleOfCell(int cell) {
    return cell * cellSide + cellSide / 2;
}

/// The first cell whose middle is at that position or past it.
constexpr int firstCellFrom(Length position) {
    return cellAt(position + cellSide / 2 - 1);
}

/// Before rotation.
QList<QPointF> cornersOf(const tilemap::MapObject& object, const QRectF& bounds) {
    if (object.hasPoints())
        return QPolygonF(object.points).translated(object.position);
    if (object.shape != tilemap::Shape::Ellipse)
        return {bounds.topLeft(), bounds.topRight(), bounds.bottomRight(), bounds.bottomLeft()};
    constexpr int sides = 64;
    constexpr Length whole = 1 << 16;
    QList<QPointF> corners;
    for (int side = 0; side < sides; ++side) {
        corners << bounds.center() + QPointF(double(cosine(side, sides, whole)) * bounds.width(),
                                             double(sine(side, sides, whole)) * bounds.height()) /
                                         (2 * whole);
    }
    return corners;
}

} // namespace

QList<QRect> ObjectCells::underShape(const tilemap::MapObject& object) const {
    QRectF bounds = m_map.boundsOf(object).normalized();
    if (tilemap::withoutFlags(object.gid) != tilemap::noTile)
        bounds = m_map.placeOfTile(object.gid, bounds);
    const bool isBox = !object.hasPoints() && object.shape != tilemap::Shape::Ellipse;
    if (isBox && std::fmod(object.rotation, 90) == 0)
        return inBox(object.rotatedBounds(bounds));

    std::vector<Vec> corners;
    for (const QPointF corner : cornersOf(object, bounds))
        corners.push_back(placeOf(object, corner));
    QList<QRect> cells;
    if (object.shape == tilemap::Shape::Polyline) {
        for (std::size_t index = 1; index < corners.size(); ++index)
            cells += alongLine(corners[index - 1], corners[index]);
    } else {
        cells = inPolygon(corners);
    }
    if (!object.hasPoints()) {
        const QPointF half = bounds.width() > bounds.height() ? QPointF(bounds.width() / 2, 0)
                                                              : QPointF(0, bounds.height() / 2);
        cells += alongLine(placeOf(object, bounds.center() - half), placeOf(object, bounds.center() + half));
    }
    return cells.isEmpty() ? inBox(object.rotatedBounds(bounds)) : cells;
}

QList<QRect> ObjectCells::betweenCorners(const tilemap::MapObject& object) const {
    const QRectF bounds = m_map.boundsOf(object);
    return inBox(QRectF(object.rotated(bounds.topLeft()), object.rotated(bounds.bottomRight())).normalized());
}

Vec ObjectCells::placeOf(const tilemap::MapObject& object, QPointF point) const {
    return m_scale.toLevel(object.rotated(point) + m_offset);
}

QList<QRect> ObjectCells::inBox(const QRectF& pixels) const {
    const auto nearestEdge = [&](QPointF point) {
        const Vec at = m_scale.toLevel(point);
        return QPoint(cellAt(at.x + cellSide / 2), cellAt(at.y + cellSide / 2));
    };
    const QRectF box = pixels.translated(m_offset);
    const QPoint first = nearestEdge(box.topLeft());
    const QPoint beyond = nearestEdge(box.bottomRight());
    return {QRect(first, QSize(beyond.x() - first.x(), beyond.y() - first.y()).expandedTo({1, 1})) & m_level};
}

QList<QRect> ObjectCells::inPolygon(const std::vector<Vec>& corners) const {
    if (corners.empty())
        return {};
    const auto [top, bottom] = std::ranges::minmax(corners, {}, &Vec::y);
    QList<QRect> runs;
    for (int row = std::max(0, cellAt(top.y)); row <= std::min(m_level.bottom(), cellAt(bottom.y)); ++row) {
        const Length y = middleOfCell(row);
        std::vector<Length> crossings;
        for (Vec from = corners.back(); const Vec to : corners) {
            if ((from.y <= y) != (to.y <= y))
                crossings.push_back(from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y));
            from = to;
        }
        std::ranges::sort(crossings);
        for (std::size_t index = 1; index < crossings.size(); index += 2) {
            // A middle that lies on the edge counts, whichever way the shape faces.
            const int first = firstCellFrom(crossings[index - 1]);
            const int beyond = firstCellFrom(crossings[index] + 1);
            if (first < beyond)
                runs << (QRect(first, row, beyond - first, 1) & m_level);
        }
    }
    return runs;
}

QList<QRect> ObjectCells::alongLine(Vec from, Vec to) const {
    const bool isSteep = std::abs(to.y - from.y) > std::abs(to.x - from.x);
    if (isSteep) {
        std::swap(from.x, from.y);
        std::swap(to.x, to.y);
    }
    if (from.x == to.x)
        return {};
    if (from.x > to.x)
        std::swap(from, to);
    const int length = isSteep ? m_level.height() : m_level.width();
    QList<QRect> cells;
    for (int along = std::max(0, firstCellFrom(from.x)); along < std::min(length, firstCellFrom(to.x + 1));
         ++along) {
        const int across =
            cellAt(from.y + (to.y - from.y) * (middleOfCell(along) - from.x) / (to.x - from.x));
        cells << (QRect(isSteep ? QPoint(across, along) : QPoint(along, across), QSize(1, 1)) & m_level);
    }
    return cells;
}

} // namespace tricade::knight
