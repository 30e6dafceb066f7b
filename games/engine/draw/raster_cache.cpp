#include "games/engine/draw/raster_cache.h"

#include <QFontMetrics>
#include <QPainter>

#include <cmath>

namespace tricade {
namespace {

constexpr int largestRasterSide = 4096;
constexpr qsizetype cachedRasterBytes = 96 * 1024 * 1024;

std::vector<RasterCache*>& liveCaches() {
    static std::vector<RasterCache*> caches;
    return caches;
}

/// Room for glyphs that overhang their advance.
int textMargin(int fontPixels) {
    return fontPixels / 8 + 1;
}

QImage renderText(const RasterKey& key) {
    const int margin = textMargin(key.pixels.height());
    QFont font = theme::font(key.face, key.pixels.height());
    const int smallest = key.pixels.height() * 3 / 4;
    while (font.pixelSize() > smallest + 1 &&
           QFontMetrics(font).horizontalAdvance(key.text) > key.pixels.width())
        font.setPixelSize(font.pixelSize() - 1);
    const QFontMetrics metrics(font);
    const QString text = metrics.elidedText(key.text, Qt::ElideRight, key.pixels.width());
    QImage image(metrics.horizontalAdvance(text) + 2 * margin, metrics.height(),
                 QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setFont(font);
    painter.setPen(Qt::white);
    painter.drawText(margin, metrics.ascent(), text);
    return image;
}

QTransform placeText(const Sprite& sprite, QSize raster, const QTransform& toPixels) {
    const TextStyle& style = sprite.textStyle;
    const int margin = textMargin(qRound(style.size * toPixels.m11()));
    const double left = style.align & Qt::AlignHCenter ? raster.width() / 2.0
                        : style.align & Qt::AlignRight ? raster.width() - margin
                                                       : margin;
    const double top = style.align & Qt::AlignVCenter  ? raster.height() / 2.0
                       : style.align & Qt::AlignBottom ? raster.height()
                                                       : 0;
    const QPointF corner = toPixels.map(sprite.placement.map(QPointF())) - QPointF(left, top) * style.scale;
    return {raster.width() * style.scale, 0, 0, raster.height() * style.scale, std::round(corner.x()),
            std::round(corner.y())};
}

} // namespace

RasterKey RasterKey::of(const Sprite& sprite, double scale) {
    const auto toPixels = [scale](double length) {
        return static_cast<int>(std::clamp(std::round(length * scale), 1.0, double{largestRasterSide}));
    };
    if (sprite.text.isEmpty()) {
        const QSize pixels(toPixels(sprite.rasterSize.width()), toPixels(sprite.rasterSize.height()));
        return {.art = sprite.art, .pixels = sprite.art.isNull() ? QSize(1, 1) : pixels};
    }
    const TextStyle& style = sprite.textStyle;
    const int longest = style.maxWidth > 0 ? toPixels(style.maxWidth) : largestRasterSide;
    return {.text = sprite.text, .face = style.face, .pixels = {longest, toPixels(style.size)}};
}

QTransform placeRaster(const Sprite& sprite, QSize raster, const QTransform& toPixels) {
    if (!sprite.text.isEmpty())
        return placeText(sprite, raster, toPixels);
    const QTransform place = sprite.placement * toPixels;
    const bool upright = place.m12() == 0 && place.m21() == 0;
    const bool atRasterSize = std::abs(std::abs(place.m11()) - raster.width()) <= 0.5 &&
                              std::abs(std::abs(place.m22()) - raster.height()) <= 0.5;
    if (!upright || !atRasterSize)
        return place;
    // On whole pixels a picture stays sharp, and tiles that share an edge leave no seam.
    const auto snap = [](double edge) { return std::floor(edge + 0.5001); };
    const double left = snap(place.dx());
    const double top = snap(place.dy());
    return {snap(place.dx() + place.m11()) - left, 0, 0, snap(place.dy() + place.m22()) - top, left, top};
}

RasterCache::RasterCache() : m_images(cachedRasterBytes) {
    liveCaches().push_back(this);
}

RasterCache::~RasterCache() {
    std::erase(liveCaches(), this);
}

void RasterCache::clearAll() {
    for (RasterCache* cache : liveCaches())
        cache->m_images.clear();
}

QImage RasterCache::render(const RasterKey& key) {
    ++m_renderCount;
    return key.text.isEmpty() ? key.art.render(key.pixels) : renderText(key);
}

QImage RasterCache::take(const RasterKey& key) {
    const std::unique_ptr<QImage> cached(m_images.take(key));
    return cached ? *cached : render(key);
}

QImage RasterCache::image(const RasterKey& key) {
    if (const QImage* cached = m_images.object(key))
        return *cached;
    QImage image = render(key);
    m_images.insert(key, new QImage(image), image.sizeInBytes());
    return image;
}

} // namespace tricade
