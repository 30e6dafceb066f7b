#include "editors/tiling/view/canvas_marks.h"

#include "games/engine/look/theme.h"

#include <QPainter>
#include <QtMath>

namespace tricade::tiling {

void paintGrid(QPainter& painter, const Map& map, const Viewport& view) {
    const QSizeF cell = QSizeF(map.tileSize) * view.scale;
    if (std::min(cell.width(), cell.height()) < 7)
        return;
    QRect cells = view.cells(map.tileSize);
    if (!map.infinite)
        cells &= QRect({0, 0}, map.size);
    const auto left = [&](int x) { return qFloor(view.origin.x() + x * cell.width()); };
    const auto top = [&](int y) { return qFloor(view.origin.y() + y * cell.height()); };
    const QRect span(QPoint(left(cells.left()), top(cells.top())),
                     QPoint(left(cells.right() + 1), top(cells.bottom() + 1)));
    const QColor ink(150, 185, 190, 45);
    if (cells.isEmpty())
        return;
    // One row of the upright lines, repeated down the view: drawn one by one they take milliseconds.
    QImage uprights(view.area.width(), 1, QImage::Format_ARGB32_Premultiplied);
    uprights.fill(Qt::transparent);
    for (int x = cells.left(); x <= cells.right(); ++x) {
        if (uprights.valid(left(x), 0))
            uprights.setPixelColor(left(x), 0, ink);
    }
    painter.fillRect(span.adjusted(0, 0, -1, -1) & view.area, uprights);
    for (int y = cells.top(); y <= cells.bottom(); ++y)
        painter.fillRect(span.left(), top(y), span.width() - 1, 1, ink);
}

void paintMirrorLines(QPainter& painter, const EditState& state, const MapCanvas& canvas) {
    const Map& map = state.map();
    const QPointF middle(map.size.width() / 2.0 * map.tileSize.width(),
                         map.size.height() / 2.0 * map.tileSize.height());
    const QRectF visible = canvas.visibleArea();
    painter.setPen(QPen(theme::pumpkin, 2 / canvas.zoom(), Qt::DashLine));
    if (state.paintRules().mirrors.testFlag(Qt::Horizontal))
        painter.drawLine(QLineF(middle.x(), visible.top(), middle.x(), visible.bottom()));
    if (state.paintRules().mirrors.testFlag(Qt::Vertical))
        painter.drawLine(QLineF(visible.left(), middle.y(), visible.right(), middle.y()));
}

void paintSelectedObjects(QPainter& painter, const EditState& state, const MapCanvas& canvas) {
    const Map& map = state.map();
    const double pointRadius = 7 / canvas.zoom();
    const double margin = 2 * pointRadius;
    const QRectF visible = canvas.visibleArea();
    painter.setPen(QPen(theme::icterine, 2 / canvas.zoom()));
    for (const Layer& layer : map.layers) {
        if (layer.objects.isEmpty())
            continue;
        const QPointF shift = canvas.shiftOf(layer);
        for (const int id : state.selectedObjects()) {
            const MapObject* object = layer.objects.find(id);
            if (!object)
                continue;
            const QRectF bounds = map.boundsOf(*object).normalized().translated(shift);
            if (object->rotation != 0 ||
                bounds.adjusted(-margin, -margin, margin, margin).intersects(visible))
                painter.drawPath(outlineOf(map, *object, pointRadius).translated(shift));
        }
    }
}

void paintRingAround(QPainter& painter, QPoint cell, const Map& map, const MapCanvas& canvas) {
    const double radius = std::max<double>(map.tileSize.width(), 16 / canvas.zoom());
    painter.setPen(QPen(theme::danger, 3 / canvas.zoom()));
    painter.drawEllipse(canvas.toMap(canvas.centreOfCell(cell)), radius, radius);
}

} // namespace tricade::tiling
