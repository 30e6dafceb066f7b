#include "games/tilemap/images/sprite_art.h"

#include "games/core/files.h"
#include "games/tilemap/images/object_shapes.h"

#include <QImage>
#include <QPainter>

#include <cmath>

namespace tricade::tilemap {
namespace {

Art bitmapArt(const QImage& image) {
    const QString name =
        QString("bitmap %1 ").arg(image.width()) + contentHash({image.constBits(), image.sizeInBytes()});
    return Art::image(name, image);
}

/// A small picture that repeats is laid side by side beforehand, so that a view needs few sprites.
QImage repeatedToFill(const QImage& image, const Layer& layer) {
    constexpr int smallestSide = 128;
    const auto side = [](int own, bool repeats) {
        return repeats ? (smallestSide + own - 1) / own * own : own;
    };
    QImage larger(side(image.width(), layer.repeatsX), side(image.height(), layer.repeatsY), image.format());
    larger.fill(Qt::transparent);
    QPainter(&larger).fillRect(larger.rect(), image);
    return larger;
}

} // namespace

void SpriteArt::add(DrawList& list, const MapSprite& sprite, const QTransform& toView) {
    if (sprite.kind == MapSprite::Kind::Shape || sprite.place.isEmpty())
        return;
    const SpriteStyle style{.tint = QColor::fromRgba(sprite.tint.value_or(0xFFFFFFFF)),
                            .opacity = sprite.opacity};
    if (sprite.kind == MapSprite::Kind::Image)
        return addImage(list, sprite, toView, style);
    const Art art = sprite.kind == MapSprite::Kind::Text ? artOfText(sprite) : tile(sprite.gid);
    const QRectF place = toView.mapRect(sprite.place.translated(sprite.shift));
    if (!sprite.object || sprite.object->rotation == 0)
        return list.draw(art, place, style);
    // It turns among the map's pixels, which need not be square in the view.
    QTransform pose = sprite.transform() * toView;
    pose.translate(sprite.place.x(), sprite.place.y())
        .scale(sprite.place.width() / art.size().width(), sprite.place.height() / art.size().height());
    list.drawPart(art, pose, style,
                  std::max(place.width() / art.size().width(), place.height() / art.size().height()));
}

void SpriteArt::addImage(DrawList& list, const MapSprite& sprite, const QTransform& toView,
                         const SpriteStyle& style) {
    constexpr double mostCopies = 10'000;
    if (!m_layerImages.contains(sprite.layer->id)) {
        const QImage image = m_images.picture(*sprite.image);
        m_layerImages[sprite.layer->id] =
            image.isNull() ? Art() : bitmapArt(repeatedToFill(image, *sprite.layer));
    }
    const Art art = m_layerImages.value(sprite.layer->id);
    const QSizeF size = art.size();
    const QRectF covered = sprite.covered;
    if (art.isNull() || covered.width() / size.width() * covered.height() / size.height() > mostCopies)
        return;
    const auto copyAt = [](double place, double side) { return std::llround(std::floor(place / side)); };
    for (auto row = copyAt(covered.top(), size.height()); double(row) * size.height() < covered.bottom();
         ++row) {
        for (auto column = copyAt(covered.left(), size.width());
             double(column) * size.width() < covered.right(); ++column) {
            const QPointF corner(double(column) * size.width(), double(row) * size.height());
            list.draw(art, toView.mapRect(QRectF(corner + sprite.shift, size)), style);
        }
    }
}

Art SpriteArt::tile(Gid gid) {
    if (const auto known = m_tiles.constFind(gid); known != m_tiles.cend())
        return *known;
    return m_tiles[gid] = bitmapArt(m_images.tile(m_map, gid));
}

bool SpriteArt::isCutFrom(const Tileset& tileset, const QString& sheet) {
    return !tileset.numberedWidth && m_images.picture(tileset.sheet) == m_images.picture({sheet});
}

Art SpriteArt::artOfText(const MapSprite& sprite) {
    const MapObject& object = *sprite.object;
    if (const auto known = m_texts.constFind(object.id); known != m_texts.cend())
        return *known;
    const QRectF box({}, sprite.place.size());
    QStringList looks{QString::number(box.width()), QString::number(box.height())};
    for (const Attribute& attribute : object.shapeExtras.attributes)
        looks << attribute.name + '=' + attribute.value;
    looks << object.text;
    return m_texts[object.id] =
               Art::painted("map text " + contentHash(looks.join('\n').toUtf8()), box,
                            [object, box](QPainter& painter) { paintText(painter, object, box); });
}

} // namespace tricade::tilemap
