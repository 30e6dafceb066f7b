// What the canvas draws: the map, and the grid, selections and tool over it.
#include "editors/tiling/view/map_canvas.h"

#include "editors/tiling/tools/tool.h"
#include "editors/tiling/view/region_painter.h"
#include "games/engine/look/theme.h"

#include <QPainter>
#include <QtMath>

namespace tricade::tiling {

void MapCanvas::decorate(QPainter& painter, const Decorator& decorator) const {
    if (!decorator)
        return;
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.setTransform(Viewport{m_zoom, m_origin}.transform(), true);
    decorator(painter, visibleArea());
    painter.restore();
}

void MapCanvas::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    const Viewport view{m_zoom, m_origin, viewport()->rect(), m_time};
    const QRectF sheet = map().infinite ? QRectF(view.area) : view.transform().mapRect(contentArea());
    painter.fillRect(view.area, theme::night.darker(130));
    painter.fillRect(sheet & QRectF(view.area),
                     map().background ? QColor::fromRgba(*map().background) : theme::panel);
    decorate(painter, drawBackdrop);

    const double density = devicePixelRatioF();
    const Viewport dense{m_zoom * density, m_origin * density, QRect({0, 0}, view.area.size() * density),
                         m_time};
    painter.drawImage(QRectF({0, 0}, QSizeF(dense.area.size()) / density),
                      m_picture.update(map(), dense, paintOptions()));

    const Viewport onLayer = view.shifted(m_state.layer() ? shiftOf(*m_state.layer()) : QPointF());
    if (m_showsGrid)
        paintGrid(painter, onLayer);
    painter.setPen(theme::teal);
    painter.drawRect(sheet.adjusted(-1, -1, 0, 0) & QRectF(view.area).adjusted(-2, -2, 2, 2));
    decorate(painter, drawOverlay);
    paintRegion(painter, m_state.selectedCells(), map().tileSize, onLayer, QColor(0x29, 0xAD, 0xFF));
    decorate(painter, [this](QPainter& inMap, const QRectF&) { paintMarks(inMap); });
    if (m_tool)
        m_tool->paint(painter, onLayer);
}

void MapCanvas::paintGrid(QPainter& painter, const Viewport& view) const {
    const QSizeF cell = QSizeF(map().tileSize) * m_zoom;
    if (std::min(cell.width(), cell.height()) < 7)
        return;
    QRect cells = view.cells(map().tileSize);
    if (!map().infinite)
        cells &= QRect({0, 0}, map().size);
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

void MapCanvas::paintMarks(QPainter& painter) const {
    const QSizeF cell = map().tileSize;
    const QSizeF size(map().size.width() * cell.width(), map().size.height() * cell.height());
    const QRectF visible = visibleArea();
    painter.setPen(QPen(theme::pumpkin, 2 / m_zoom, Qt::DashLine));
    if (m_state.paintRules().mirrors.testFlag(Qt::Horizontal))
        painter.drawLine(QLineF(size.width() / 2, visible.top(), size.width() / 2, visible.bottom()));
    if (m_state.paintRules().mirrors.testFlag(Qt::Vertical))
        painter.drawLine(QLineF(visible.left(), size.height() / 2, visible.right(), size.height() / 2));

    painter.setPen(QPen(theme::icterine, 2 / m_zoom));
    const double pointRadius = 7 / m_zoom;
    for (const int id : m_state.selectedObjects()) {
        const Layer& layer = *map().layerOfObject(id);
        const MapObject& object = *layer.objects.find(id);
        const QRectF bounds = map().boundsOf(object).normalized().translated(shiftOf(layer));
        const double margin = 2 * pointRadius;
        if (object.rotation != 0 || bounds.adjusted(-margin, -margin, margin, margin).intersects(visible))
            painter.drawPath(outlineOf(map(), object, pointRadius).translated(shiftOf(layer)));
    }
    if (m_pointedOut) {
        const double radius = std::max(cell.width(), 16 / m_zoom);
        painter.setPen(QPen(theme::danger, 3 / m_zoom));
        painter.drawEllipse(toMap(centreOfCell(*m_pointedOut)), radius, radius);
    }
}

} // namespace tricade::tiling
