#include "games/tilemap/images/picture_export.h"

#include "games/core/file_error.h"
#include "games/core/geometry.h"
#include "games/core/limits.h"
#include "games/core/tr.h"

#include <QBuffer>
#include <QPainter>
#include <QtMath>

namespace tricade::tilemap {

QRectF pictureArea(const Map& map) {
    QRect cells = map.bounds();
    if (map.infinite) {
        // In whole chunks, as Tiled frames it.
        constexpr int chunk = 16;
        const auto down = [](int cell) { return floorDiv(cell, chunk) * chunk; };
        cells.setCoords(down(cells.left()), down(cells.top()), down(cells.right()) + chunk - 1,
                        down(cells.bottom()) + chunk - 1);
    }
    const QRectF plain =
        QTransform::fromScale(map.tileSize.width(), map.tileSize.height()).mapRect(QRectF(cells));
    QRectF area = plain;
    for (const Layer& layer : map.layers) {
        if (layer.kind != LayerKind::Group)
            area |= plain.translated(map.appearanceOf(layer).offset);
    }
    return {QPointF(std::floor(area.left()), std::floor(area.top())),
            QPointF(std::ceil(area.right()), std::ceil(area.bottom()))};
}

QImage renderMap(const Map& map, const ObjectDrawer& drawObject) {
    constexpr double longestSidePixels = 32000;
    const QRectF area = pictureArea(map);
    const double scale = std::min({1.0, std::sqrt(double(mostImagePixels) / (area.width() * area.height())),
                                   longestSidePixels / std::max(area.width(), area.height())});
    QImage picture((area.size() * scale).toSize().expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied);
    picture.fill(Qt::transparent);
    TileImages images;
    MapPainter mapPainter(images);
    QPainter painter(&picture);
    // In bands, so that a scaled-down layer needs no second buffer of the full size.
    constexpr int band = 1024;
    for (int top = 0; top < picture.height(); top += band) {
        const Viewport view{scale, -area.topLeft() * scale,
                            QRect(0, top, picture.width(), band) & picture.rect(),
                            std::chrono::milliseconds(0)};
        painter.setClipRect(view.area);
        mapPainter.paint(painter, map, view, {.shapes = false, .drawObject = drawObject});
    }
    return picture;
}

void paintObjectsOver(QImage& picture, const Map& map, const ObjectDrawer& drawObject) {
    const QRectF area = pictureArea(map);
    QPainter painter(&picture);
    painter.scale(picture.width() / area.width(), picture.height() / area.height());
    for (const Layer& layer : map.layers) {
        const Appearance appearance = map.appearanceOf(layer);
        for (const MapObject& object : layer.objects) {
            if (!appearance.visible || !object.visible)
                continue;
            painter.save();
            painter.translate(appearance.offset - area.topLeft());
            painter.setOpacity(appearance.opacity * object.opacity);
            drawObject(painter, map, object);
            painter.restore();
        }
    }
}

QByteArray encodePng(const QImage& picture, const QString& path) {
    QBuffer bytes;
    if (!picture.save(&bytes, "PNG"))
        throw FileError(path, Tr::tr("cannot be written: there is not enough memory for the picture"));
    return bytes.data();
}

} // namespace tricade::tilemap
