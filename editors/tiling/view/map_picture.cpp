#include "editors/tiling/view/map_picture.h"

#include <QPainter>

#include <algorithm>
#include <cstring>

namespace tricade::tiling {
namespace {

bool hasParallax(const Map& map) {
    return std::ranges::any_of(map.layers,
                               [](const Layer& layer) { return layer.appearance.parallax != QPointF(1, 1); });
}

Map withoutCells(Map map) {
    for (Layer& layer : map.layers)
        layer.cells = {};
    return map;
}

} // namespace

const QImage& MapPicture::update(const Map& map, const Viewport& view, const PaintOptions& options) {
    const QPointF moved = view.origin - m_view.origin;
    const bool isReusable = m_image.size() == view.area.size() && view.scale == m_view.scale &&
                            view.time == m_view.time && std::abs(moved.x()) < m_image.width() &&
                            std::abs(moved.y()) < m_image.height() && (moved.isNull() || !hasParallax(map));
    const std::optional<QRegion> changed = isReusable ? changedCells(map, view, options) : std::nullopt;
    const QRegion stale = changed ? *changed | scroll(moved.toPoint()) : QRegion(view.area);
    if (m_image.size() != view.area.size())
        m_image = QImage(view.area.size(), QImage::Format_ARGB32_Premultiplied);
    m_map = map;
    m_view = view;

    QPainter painter(&m_image);
    for (const QRect& area : stale) {
        painter.setClipRect(area);
        painter.setCompositionMode(QPainter::CompositionMode_Source);
        painter.fillRect(area, Qt::transparent);
        painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
        m_painter.paint(painter, map, {view.scale, view.origin, area, view.time}, options);
    }
    return m_image;
}

QRegion MapPicture::scroll(QPoint by) {
    const QRect kept = m_image.rect() & m_image.rect().translated(by);
    for (int step = 0; !by.isNull() && step < kept.height(); ++step) {
        const int y = by.y() > 0 ? kept.bottom() - step : kept.top() + step;
        std::memmove(m_image.scanLine(y) + kept.x() * sizeof(QRgb),
                     m_image.scanLine(y - by.y()) + (kept.x() - by.x()) * sizeof(QRgb),
                     kept.width() * sizeof(QRgb));
    }
    return QRegion(m_image.rect()) - kept;
}

std::optional<QRegion> MapPicture::changedCells(const Map& map, const Viewport& view,
                                                const PaintOptions& options) const {
    if (map.layers.isSharedWith(m_map.layers) && map == m_map)
        return QRegion();
    if (withoutCells(map) != withoutCells(m_map))
        return std::nullopt;
    const int overhang = overhangOf(map) + 1;
    const QTransform toPixels = QTransform::fromScale(map.tileSize.width(), map.tileSize.height());
    QRectF changed;
    for (int index = 0; index < map.layers.size(); ++index) {
        const Layer& layer = map.layers[index];
        const QTransform toView =
            toPixels * view.shifted(shiftOf(map, layer, options.viewCentre)).transform();
        for (const QRect& block : layer.cells.differences(m_map.layers[index].cells))
            changed |= toView.mapRect(QRectF(block.adjusted(-overhang, -overhang, overhang, overhang)));
    }
    return QRegion((changed & QRectF(view.area)).toAlignedRect());
}

} // namespace tricade::tiling
