#include "games/tilemap/map_lines.h"

namespace tricade::tilemap {
namespace {

/// Cuts the `removed` lines out, and puts `added` empty ones in their place.
class Splice {
public:
    Splice(Map& map, const Lines& removed, int added)
        : m_map(map), m_removed(removed), m_growth(added - removed.count),
          m_side(isAcross() ? map.tileSize.width() : map.tileSize.height()) {}

    void apply() {
        for (Layer& layer : m_map.layers) {
            layer.ownSize.reset();
            layer.cells = spliced(layer.cells);
            const QPointF offset = m_map.appearanceOf(layer).offset;
            layer.objects.removeIf([&](const MapObject& object) {
                return std::ranges::all_of(anchorsOf(object),
                                           [&](QPointF anchor) { return isCut(anchor + offset); });
            });
            layer.objects.editIf([](const MapObject&) { return true; },
                                 [&](MapObject& object) { move(object, offset); });
        }
        if (!m_map.infinite)
            (isAcross() ? m_map.size.rwidth() : m_map.size.rheight()) += m_growth;
    }

private:
    bool isAcross() const { return m_removed.axis == Axis::Columns; }
    QPoint direction() const { return isAcross() ? QPoint(1, 0) : QPoint(0, 1); }
    /// From the first line that is cut.
    double linesTo(QPointF pixels) const {
        return (isAcross() ? pixels.x() : pixels.y()) / m_side - m_removed.first;
    }
    bool isCut(QPointF pixels) const { return linesTo(pixels) >= 0 && linesTo(pixels) < m_removed.count; }

    /// A point within the cut goes to its edge.
    QPointF shiftAt(QPointF pixels) const {
        const double lines = linesTo(pixels);
        return lines < 0 ? QPointF() : QPointF(direction()) * m_side * std::max<double>(m_growth, -lines);
    }

    CellGrid spliced(const CellGrid& cells) const {
        CellGrid result;
        constexpr int side = CellGrid::blockSide;
        cells.forEachBlock([&](QRect block, std::span<const Gid> gids) {
            for (int y = 0; y < side; ++y) {
                const QPoint start = block.topLeft() + QPoint(0, y);
                // How many of this row's cells lie before a line.
                const auto before = [&](int line) {
                    return isAcross() ? std::clamp(line - start.x(), 0, side) : start.y() < line ? side : 0;
                };
                const auto row = gids.subspan(static_cast<std::size_t>(y) * side, side);
                const int pastCut = before(m_removed.first + m_removed.count);
                result.writeRow(start, row.first(before(m_removed.first)));
                result.writeRow(start + QPoint(pastCut, 0) + direction() * m_growth, row.subspan(pastCut));
            }
        });
        return result;
    }

    /// A plain rectangle that is long enough to be a place rather than a thing.
    bool isArea(const MapObject& object) const {
        return object.shape == Shape::Rectangle && object.gid == noTile && object.rotation == 0 &&
               (isAcross() ? object.size.width() : object.size.height()) >= 3 * m_side;
    }

    QList<QPointF> anchorsOf(const MapObject& object) const {
        // Its far edge belongs to the last line that it covers.
        constexpr double hair = 1.0 / 1024;
        if (isArea(object))
            return {object.position,
                    object.position + QPointF(object.size.width() - hair, object.size.height() - hair)};
        if (object.points.isEmpty())
            return {object.rotated(m_map.boundsOf(object).center())};
        QList<QPointF> anchors;
        for (const QPointF point : object.points)
            anchors << object.rotated(object.position + point);
        return anchors;
    }

    void move(MapObject& object, QPointF offset) const {
        const QList<QPointF> anchors = anchorsOf(object);
        const QPointF shift = shiftAt(anchors.first() + offset);
        if (isArea(object)) {
            const QPointF corner =
                object.position + QPointF(object.size.width(), object.size.height()) + offset;
            const QPointF growth = (linesTo(corner) > 0 ? shiftAt(corner) : QPointF()) - shift;
            object.size += QSizeF(growth.x(), growth.y());
        }
        object.position += shift;
        for (qsizetype index = 0; index < object.points.size(); ++index) {
            if (const QPointF own = shiftAt(anchors[index] + offset); own != shift)
                object.points[index] = object.unrotated(anchors[index] + own) - object.position;
        }
    }

    Map& m_map;
    Lines m_removed;
    int m_growth;
    double m_side;
};

} // namespace

void insertLines(Map& map, const Lines& lines) {
    Splice(map, {lines.axis, lines.first, 0}, lines.count).apply();
}

void removeLines(Map& map, const Lines& lines) {
    Splice(map, lines, 0).apply();
}

bool isWithinLimits(const Map& map, QSize size) {
    const qint64 cells = qint64(size.width()) * size.height();
    const auto layers = std::ranges::count(map.layers, LayerKind::Tiles, &Layer::kind);
    return std::max(size.width(), size.height()) <= longestSide &&
           (map.infinite || (cells <= mostCellsInLayer && cells * layers <= mostCellsInMap));
}

} // namespace tricade::tilemap
