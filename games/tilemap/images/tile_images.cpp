#include "games/tilemap/images/tile_images.h"

#include "games/tilemap/image_files.h"

#include <QPainter>

namespace tricade::tilemap {
namespace {

constexpr auto pixelFormat = QImage::Format_ARGB32_Premultiplied;

template <class Change>
void changePixels(QImage& image, Change change) {
    for (int y = 0; y < image.height(); ++y) {
        for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(image.scanLine(y)), image.width()))
            pixel = change(pixel);
    }
}

/// Crossed out, in a hue of its own so that the shapes in a map can still be made out.
QImage placeholder(int id, QSize size) {
    QImage image(size.boundedTo({256, 256}).expandedTo({2, 2}), pixelFormat);
    image.fill(QColor::fromHsv(int((300 + 47LL * id) % 360), 130, 120));
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(QColor(255, 120, 200), image.width() / 16.0));
    const QRectF box = QRectF(image.rect()).adjusted(1, 1, -1, -1);
    painter.drawRect(box);
    painter.drawLine(box.topLeft(), box.bottomRight());
    painter.drawLine(box.topRight(), box.bottomLeft());
    return image;
}

} // namespace

QImage TileImages::picture(const Image& image) {
    const Key key{image.path, image.embedded, image.colourKey};
    if (const auto found = m_pictures.constFind(key); found != m_pictures.cend())
        return *found;
    QImage pixels = decode(image);
    pixels.convertTo(pixelFormat);
    // A name such as "tiles@2x.png" or a file's resolution must not change a tile's size.
    pixels.setDevicePixelRatio(1);
    if (image.colourKey)
        changePixels(pixels, [&](QRgb pixel) { return pixel == *image.colourKey ? 0 : pixel; });
    return *m_pictures.insert(key, pixels);
}

QImage TileImages::tile(const Tileset& tileset, int id, QSize placeholderSize) {
    const TilePicture source = tileset.pictureOf(id);
    const QImage whole = source.image ? picture(*source.image) : QImage();
    if (whole.isNull() || (!source.part.isNull() && !whole.rect().intersects(source.part)))
        return placeholder(id, placeholderSize);
    return source.part.isNull() ? whole : whole.copy(source.part & whole.rect());
}

QImage TileImages::tile(const Map& map, Gid gid) {
    const TileRef ref = map.tileOf(gid);
    QImage image = ref.tileset ? tile(*ref.tileset, ref.id, map.tileSize) : placeholder(0, map.tileSize);
    if ((gid & flippedDiagonally) != 0)
        image = image.transformed(QTransform(0, 1, 1, 0, 0, 0));
    return image.transformed(QTransform::fromScale((gid & flippedHorizontally) != 0 ? -1 : 1,
                                                   (gid & flippedVertically) != 0 ? -1 : 1));
}

void TileImages::clear() {
    m_pictures.clear();
    ++m_generation;
}

QImage tinted(QImage image, std::optional<Argb> tint) {
    if (!tint)
        return image;
    const QRgb by = qPremultiply(*tint);
    changePixels(image, [&](QRgb pixel) {
        const auto times = [&](int (*channel)(QRgb)) { return (channel(pixel) * channel(by) + 127) / 255; };
        return qRgba(times(qRed), times(qGreen), times(qBlue), times(qAlpha));
    });
    return image;
}

} // namespace tricade::tilemap
