#include "games/tilemap/images/map_painter.h"

#include "games/engine/look/theme.h"

#include <QPainter>

#include <algorithm>

namespace tricade::tilemap {
namespace {

/// In the painter's pixels. With smaller cells, shapes have no labels.
constexpr double smallestLabelledCell = 12;

QTransform rotationOf(const MapObject& object) {
    const QPointF pivot = object.position;
    return QTransform::fromTranslate(pivot.x(), pivot.y())
        .rotate(object.rotation)
        .translate(-pivot.x(), -pivot.y());
}

void paintText(QPainter& painter, const MapObject& object) {
    const Extras& style = object.shapeExtras;
    QFont font(style.has("fontfamily") ? style.value("fontfamily") : QString("sans-serif"));
    font.setPixelSize(style.has("pixelsize") ? std::clamp(style.value("pixelsize").toInt(), 1, 1000) : 16);
    font.setBold(style.value("bold") == "1");
    font.setItalic(style.value("italic") == "1");
    const QString across = style.value("halign");
    const QString down = style.value("valign");
    int flags = style.value("wrap") == "1" ? Qt::TextWordWrap : 0;
    flags |= across == "center" ? Qt::AlignHCenter : across == "right" ? Qt::AlignRight : Qt::AlignLeft;
    flags |= down == "center" ? Qt::AlignVCenter : down == "bottom" ? Qt::AlignBottom : Qt::AlignTop;
    painter.setTransform(rotationOf(object), true);
    painter.setFont(font);
    painter.setPen(QColor::fromRgba(parseColour(style.value("color")).value_or(0xFF000000)));
    painter.drawText(QRectF(object.position, object.size), flags, object.text);
}

void paintShape(QPainter& painter, const Map& map, const MapObject& object) {
    const double scale = painter.transform().m11();
    const QPainterPath outline = outlineOf(map, object, 5 / scale);
    QColor colour = painter.pen().color();
    QPen pen(QColor(0, 0, 0, 150), 3.5);
    pen.setCosmetic(true);
    painter.strokePath(outline, pen);
    pen.setWidthF(1.5);
    pen.setColor(colour);
    painter.strokePath(outline, pen);
    colour.setAlpha(45);
    if (object.shape != Shape::Polyline)
        painter.fillPath(outline, colour);
    const QString label = object.name.isEmpty() ? object.type : object.name;
    if (label.isEmpty() || scale * map.tileSize.width() < smallestLabelledCell)
        return;
    const QPointF corner = painter.transform().map(outline.boundingRect().topLeft());
    painter.resetTransform();
    painter.setFont(theme::font(Typeface::Body, 11));
    const QString shown = painter.fontMetrics().elidedText(label, Qt::ElideRight, 120);
    const QRectF box(corner - QPointF(0, 16), QSizeF(painter.fontMetrics().horizontalAdvance(shown) + 6, 15));
    painter.fillRect(box, QColor(9, 30, 40, 200));
    painter.setPen(theme::text);
    painter.drawText(box, Qt::AlignCenter, shown);
}

} // namespace

QPointF shiftOf(const Map& map, const Layer& layer, std::optional<QPointF> viewCentre) {
    const Appearance look = map.appearanceOf(layer);
    const QPointF away = viewCentre ? *viewCentre - map.parallaxOrigin : QPointF();
    return look.offset + QPointF((1 - look.parallax.x()) * away.x(), (1 - look.parallax.y()) * away.y());
}

QPainterPath outlineOf(const Map& map, const MapObject& object, double pointRadius) {
    QPainterPath path;
    const QRectF bounds = map.boundsOf(object);
    if (object.hasPoints()) {
        path.addPolygon(QPolygonF(object.points).translated(object.position));
        if (object.shape == Shape::Polygon)
            path.closeSubpath();
    } else if (object.shape == Shape::Point || bounds.isNull()) {
        path.addEllipse(object.position, pointRadius, pointRadius);
    } else if (object.shape == Shape::Ellipse) {
        path.addEllipse(bounds);
    } else {
        const double radius =
            object.shape == Shape::Capsule ? std::min(bounds.width(), bounds.height()) / 2 : 0;
        path.addRoundedRect(bounds, radius, radius);
    }
    return rotationOf(object).map(path);
}

void MapPainter::paint(QPainter& painter, const Map& map, const Viewport& view, const PaintOptions& options) {
    for (const Layer& layer : map.layers) {
        const Appearance look = map.appearanceOf(layer);
        if (!look.visible)
            continue;
        const Viewport shifted = view.shifted(shiftOf(map, layer, options.viewCentre));
        painter.save();
        painter.setOpacity(look.opacity);
        if (layer.kind == LayerKind::Tiles)
            m_cells.paint(painter, map, layer.cells, shifted, look.tint);
        else if (layer.kind == LayerKind::Image)
            paintImage(painter, layer, shifted, look.tint);
        else if (layer.kind == LayerKind::Objects)
            paintObjects(painter, map, layer, shifted, options);
        painter.restore();
    }
}

void MapPainter::paintImage(QPainter& painter, const Layer& layer, const Viewport& view,
                            std::optional<Argb> tint) {
    if (layer.image.isNull())
        return;
    const QImage picture = tinted(m_images.picture(layer.image), tint);
    const QRectF visible = view.transform().inverted().mapRect(QRectF(view.area));
    QRectF covered({0, 0}, picture.isNull() ? layer.image.size.expandedTo({64, 64}) : picture.size());
    if (layer.repeatsX)
        covered = {visible.x(), covered.y(), visible.width(), covered.height()};
    if (layer.repeatsY)
        covered = {covered.x(), visible.y(), covered.width(), visible.height()};
    painter.setTransform(view.transform(), true);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, view.scale < 1);
    painter.fillRect(covered & visible, picture.isNull() ? QBrush(QColor(255, 120, 200), Qt::DiagCrossPattern)
                                                         : QBrush(picture));
}

void MapPainter::paintObjects(QPainter& painter, const Map& map, const Layer& layer, const Viewport& view,
                              const PaintOptions& options) {
    // Room for labels, and for a game that draws more than an object's box.
    const double cell = view.scale * std::max(map.tileSize.width(), map.tileSize.height());
    const double slack = std::max(cell < smallestLabelledCell ? 16.0 : 160.0, 6 * cell);
    const QRectF visible =
        view.transform().inverted().mapRect(QRectF(view.area).adjusted(-slack, -slack, slack, slack));
    const std::optional<Argb> tint = map.appearanceOf(layer).tint;
    painter.setTransform(view.transform(), true);
    painter.setPen(QColor::fromRgba(parseColour(layer.extras.value("color")).value_or(0xFFC4D6D6)));
    for (const MapObject* object : m_objects.objectsIn(map, layer, visible)) {
        if (!object->visible)
            continue;
        MapObject shown = *object;
        if (const TileRef tile = view.time ? map.tileOf(shown.gid) : TileRef(); tile.tileset)
            shown.gid += tile.tileset->frameAt(tile.id, *view.time) - tile.id;
        paintObject(painter, map, shown, options, tint);
    }
}

void MapPainter::paintObject(QPainter& painter, const Map& map, const MapObject& object,
                             const PaintOptions& options, std::optional<Argb> tint) {
    painter.save();
    const bool isPixelArt = painter.transform().m11() >= 2 && map.tileSize.width() <= 32;
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    if (options.drawObject && options.drawObject(painter, map, object)) {
        // The game has drawn it.
    } else if (withoutFlags(object.gid) != noTile) {
        const Tileset* tileset = map.tileOf(object.gid).tileset;
        painter.setRenderHint(QPainter::SmoothPixmapTransform, !isPixelArt);
        painter.setRenderHint(QPainter::Antialiasing, object.rotation != 0);
        painter.setTransform(rotationOf(object), true);
        painter.drawImage(map.boundsOf(object).translated(tileset ? tileset->drawOffset : QPoint()),
                          tinted(m_images.tile(map, object.gid), tint));
    } else if (options.shapes && object.shape == Shape::Text) {
        paintText(painter, object);
    } else if (options.shapes) {
        paintShape(painter, map, object);
    }
    painter.restore();
}

} // namespace tricade::tilemap
