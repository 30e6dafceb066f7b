#include "games/tilemap/images/object_shapes.h"

#include "games/engine/look/theme.h"
#include "games/tilemap/images/map_sprites.h"

#include <QPainter>

#include <algorithm>

namespace tricade::tilemap {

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
    return MapSprite{.object = &object}.transform().map(path);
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

void paintText(QPainter& painter, const MapObject& object, const QRectF& place) {
    const Extras& style = object.shapeExtras;
    const auto isOn = [&](const char* name, bool usual = false) {
        return Property{.value = style.value(name)}.toBool().value_or(usual);
    };
    const int pixelSize = style.value("pixelsize").toInt();
    QFont font(style.has("fontfamily") ? style.value("fontfamily") : QString("sans-serif"));
    font.setPixelSize(pixelSize > 0 ? std::min(pixelSize, 1000) : 16);
    font.setBold(isOn("bold"));
    font.setItalic(isOn("italic"));
    font.setUnderline(isOn("underline"));
    font.setStrikeOut(isOn("strikeout"));
    font.setKerning(isOn("kerning", true));
    const QString across = style.value("halign");
    const QString down = style.value("valign");
    QTextOption option((across == "center"    ? Qt::AlignHCenter
                        : across == "right"   ? Qt::AlignRight
                        : across == "justify" ? Qt::AlignJustify
                                              : Qt::AlignLeft) |
                       (down == "center"   ? Qt::AlignVCenter
                        : down == "bottom" ? Qt::AlignBottom
                                           : Qt::AlignTop));
    option.setWrapMode(isOn("wrap") ? QTextOption::WrapAtWordBoundaryOrAnywhere : QTextOption::ManualWrap);
    painter.setFont(font);
    painter.setPen(QColor::fromRgba(parseColour(style.value("color")).value_or(0xFF000000)));
    painter.drawText(place, object.text, option);
}

} // namespace tricade::tilemap
