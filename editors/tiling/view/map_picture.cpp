#include "editors/tiling/view/map_picture.h"

#include "editors/tiling/view/painted_area.h"

#include <QPainter>

#include <algorithm>
#include <cstring>

namespace tricade::tiling {
namespace {

constexpr std::size_t mostObjectsRedrawnSingly = 16;
/// Each part of a region is a pass over the layers, so beyond this many one pass over them all is quicker.
constexpr int mostPartsRedrawn = 4;

bool hasParallax(const Map& map) {
    return std::ranges::any_of(map.layers,
                               [](const Layer& layer) { return layer.appearance.parallax != QPointF(1, 1); });
}

Map withoutContent(Map map) {
    for (Layer& layer : map.layers) {
        layer.cells = {};
        layer.objects = {};
    }
    map.nextObjectId = 0;
    return map;
}

} // namespace

const QImage& MapPicture::update(const Map& map, const Viewport& view, const PaintOptions& options) {
    const QPointF moved = view.origin - m_view.origin;
    const bool isReusable = m_image.size() == view.area.size() && view.scale == m_view.scale &&
                            view.time == m_view.time && std::abs(moved.x()) < m_image.width() &&
                            std::abs(moved.y()) < m_image.height() && (moved.isNull() || !hasParallax(map));
    const std::optional<QRegion> changed = isReusable ? changedArea(map, view, options) : std::nullopt;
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

std::optional<QRegion> MapPicture::changedArea(const Map& map, const Viewport& view,
                                               const PaintOptions& options) const {
    if (map.layers.isSharedWith(m_map.layers) && map == m_map)
        return QRegion();
    if (withoutContent(map) != withoutContent(m_map))
        return std::nullopt;
    const int overhang = overhangOf(map) + 1;
    const QTransform toPixels = QTransform::fromScale(map.tileSize.width(), map.tileSize.height());
    QRectF changed;
    QRegion objects;
    for (int index = 0; index < map.layers.size(); ++index) {
        const Layer& layer = map.layers[index];
        const QTransform toView =
            toPixels * view.shifted(shiftOf(map, layer, options.viewCentre)).transform();
        for (const QRect& block : layer.cells.differences(m_map.layers[index].cells))
            changed |= toView.mapRect(QRectF(block.adjusted(-overhang, -overhang, overhang, overhang)));
        const std::optional<QRegion> ofLayer = changedObjects(map, index, view, options);
        if (!ofLayer)
            return std::nullopt;
        objects |= *ofLayer;
    }
    const QRegion all = objects | (changed & QRectF(view.area)).toAlignedRect();
    return all.rectCount() > mostPartsRedrawn ? QRegion(all.boundingRect()) : all;
}

std::optional<QRegion> MapPicture::changedObjects(const Map& map, int layerIndex, const Viewport& view,
                                                  const PaintOptions& options) const {
    const Layer& layer = map.layers[layerIndex];
    std::vector<const MapObject*> objects;
    layer.objects.forEachChangeSince(m_map.layers[layerIndex].objects,
                                     [&](ObjectList::Rank, const MapObject* before, const MapObject* after) {
                                         objects.insert(objects.end(), {before, after});
                                     });
    std::erase(objects, nullptr);
    if (objects.size() > mostObjectsRedrawnSingly)
        return std::nullopt;
    QRegion region;
    for (const MapObject* object : objects) {
        // Only the game knows how far beyond an object's box it draws.
        const QRectF area = paintedArea([&](QPainter& painter) {
            painter.setTransform(view.shifted(shiftOf(map, layer, options.viewCentre)).transform());
            m_painter.paintObject(painter, map, *object, options);
        });
        region |= (area & QRectF(view.area)).toAlignedRect();
    }
    // Where an object has moved a little, the two places are one part.
    const QRect around = region.boundingRect();
    constexpr int smallSide = 256;
    return std::max(around.width(), around.height()) <= smallSide ? QRegion(around) : region;
}

} // namespace tricade::tiling
