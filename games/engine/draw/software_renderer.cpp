#include "games/engine/draw/software_renderer.h"

#include <QPainter>

namespace tricade {
namespace {

void applyTint(QImage& image, QRgb top, QRgb bottom) {
    for (int y = 0; y < image.height(); ++y) {
        const int share = 256 * (2 * y + 1) / (2 * image.height());
        const auto mix = [&](int (*channel)(QRgb)) {
            return (channel(top) * (256 - share) + channel(bottom) * share) / 256;
        };
        const QRgb tint = qPremultiply(qRgba(mix(qRed), mix(qGreen), mix(qBlue), mix(qAlpha)));
        auto* row = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (int x = 0; x < image.width(); ++x) {
            row[x] = qRgba(qRed(row[x]) * qRed(tint) / 255, qGreen(row[x]) * qGreen(tint) / 255,
                           qBlue(row[x]) * qBlue(tint) / 255, qAlpha(row[x]) * qAlpha(tint) / 255);
        }
    }
}

void paintFill(QPainter& painter, const Sprite& sprite, const QTransform& toPixels) {
    QLinearGradient shade(0, 0, 0, 1);
    shade.setStops({{0, QColor::fromRgba(sprite.top)}, {1, QColor::fromRgba(sprite.bottom)}});
    painter.setTransform(sprite.placement * toPixels, true);
    painter.fillRect(QRectF(0, 0, 1, 1),
                     sprite.top == sprite.bottom ? QBrush(QColor::fromRgba(sprite.top)) : QBrush(shade));
}

void paintPicture(QPainter& painter, const Sprite& sprite, const QTransform& toPixels, RasterCache& rasters) {
    QImage image = rasters.image(RasterKey::of(sprite, toPixels.m11()));
    if (sprite.top == sprite.bottom && (sprite.top & RGB_MASK) == RGB_MASK)
        painter.setOpacity(painter.opacity() * qAlpha(sprite.top) / 255.0);
    else
        applyTint(image, sprite.top, sprite.bottom);
    painter.setTransform(QTransform::fromScale(1.0 / image.width(), 1.0 / image.height()) *
                             placeRaster(sprite, image.size(), toPixels),
                         true);
    painter.drawImage(0, 0, image);
}

} // namespace

void paintSprites(QPainter& painter, const DrawList& list, const QTransform& toWidget, RasterCache& rasters) {
    const double ratio = painter.device()->devicePixelRatioF();
    const QTransform toPixels = toWidget * painter.transform() * QTransform::fromScale(ratio, ratio);
    const QRectF device(0, 0, painter.device()->width() * ratio, painter.device()->height() * ratio);
    const double opacity = painter.opacity();
    painter.save();
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    for (const Sprite& sprite : list.sprites()) {
        if (sprite.text.isEmpty() &&
            !(sprite.placement * toPixels).mapRect(QRectF(0, 0, 1, 1)).intersects(device))
            continue;
        painter.setTransform(QTransform::fromScale(1 / ratio, 1 / ratio));
        painter.setOpacity(opacity);
        painter.setCompositionMode(sprite.additive ? QPainter::CompositionMode_Plus
                                                   : QPainter::CompositionMode_SourceOver);
        if (sprite.text.isEmpty() && sprite.art.isNull())
            paintFill(painter, sprite, toPixels);
        else
            paintPicture(painter, sprite, toPixels, rasters);
    }
    painter.restore();
}

void paintView(QPainter& painter, const DrawList& list, const QRect& area, RasterCache& rasters) {
    const QRectF view = fitView(list.viewSize(), area.size()).translated(area.topLeft());
    const double scale = view.height() / list.viewSize().height();
    painter.save();
    painter.fillRect(area, list.barColour());
    if (list.background() != list.barColour())
        painter.fillRect(view.toRect(), list.background());
    painter.setClipRect(view.toRect(), Qt::IntersectClip);
    paintSprites(painter, list, QTransform(scale, 0, 0, scale, view.left(), view.top()), rasters);
    painter.restore();
}

} // namespace tricade
