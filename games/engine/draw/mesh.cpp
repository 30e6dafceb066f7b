#include "games/engine/draw/mesh.h"

#include <QtMath>

#include <algorithm>
#include <ranges>

namespace tricade {
namespace {

/// Premultiplied. Light is added by leaving the alpha at zero, so both blends fit in one batch.
std::array<std::uint8_t, 4> vertexColor(const Sprite& sprite, double down) {
    const QRgb top = qPremultiply(sprite.top);
    const QRgb bottom = qPremultiply(sprite.bottom);
    const auto mix = [&](int (*channel)(QRgb)) {
        return static_cast<std::uint8_t>(qRound(channel(top) + (channel(bottom) - channel(top)) * down));
    };
    return {mix(qRed), mix(qGreen), mix(qBlue), sprite.additive ? std::uint8_t{0} : mix(qAlpha)};
}

QRect wholePixelsIn(const QRectF& area) {
    constexpr double slack = 0.01;
    const QPoint first(qCeil(area.left() - slack), qCeil(area.top() - slack));
    const QPoint beyond(qFloor(area.right() + slack), qFloor(area.bottom() + slack));
    return {first, QSize(beyond.x() - first.x(), beyond.y() - first.y()).expandedTo({0, 0})};
}

} // namespace

struct Mesh::Placed {
    Placed(const Sprite& ofSprite, const Atlas::Entry& ofEntry, const QTransform& toPixels)
        : sprite(ofSprite), entry(ofEntry) {
        const QSizeF raster = entry.area.size();
        const QTransform place = placeRaster(sprite, entry.area.size(), toPixels);
        toWindow = QTransform::fromScale(1 / raster.width(), 1 / raster.height()) * place;
        const QPointF origin(place.dx(), place.dy());
        isUpright = place.m12() == 0 && place.m21() == 0;
        const QSizeF size(place.m11(), place.m22());
        isSnapped = isUpright && origin.manhattanLength() < 1e6 && origin == origin.toPoint() &&
                    size == size.toSize() && std::abs(size.width() - raster.width()) <= 1 &&
                    std::abs(size.height() - raster.height()) <= 1;
        if (isSnapped && size == raster)
            exactCorner = origin.toPoint();
    }

    const Sprite& sprite;
    const Atlas::Entry& entry;
    /// From the raster's pixels.
    QTransform toWindow;
    bool isUpright;
    /// On whole pixels, and at most one off its own size, as tiles are.
    bool isSnapped;
    /// Set if its pixels fall exactly on the window's.
    std::optional<QPoint> exactCorner;
};

void Mesh::build(const DrawList& list, QSize windowPixels, Atlas& atlas) {
    const QRectF view = fitView(list.viewSize(), windowPixels);
    const double scale = view.height() / list.viewSize().height();
    const QTransform toPixels(scale, 0, 0, scale, view.left(), view.top());
    atlas.beginFrame(scale, windowPixels);
    m_vertices.clear();
    m_batches.clear();
    m_coverage.reset(windowPixels);
    // Front to back, to know what is hidden, and then turned round for drawing.
    for (const Sprite& sprite : std::views::reverse(list.sprites()))
        addSprite({sprite, atlas.entry(RasterKey::of(sprite, scale)), toPixels}, view);
    std::ranges::reverse(m_vertices);
    std::ranges::reverse(m_batches);
    joinBatches(view.width() * view.height() / 10);
}

void Mesh::addSprite(const Placed& placed, const QRectF& view) {
    const Ink& ink = placed.entry.ink;
    if (placed.exactCorner && ink.isLarge) {
        findVisibleParts(ink, *placed.exactCorner);
        for (const QRect& part : m_parts)
            addPart(placed, part.translated(-*placed.exactCorner));
    } else {
        for (const QRect& strip : ink.inked) {
            bool isSeen = false;
            m_coverage.forEachVisiblePart((placed.toWindow.mapRect(QRectF(strip)) & view).toAlignedRect(),
                                          [&](const QRect&) { isSeen = true; });
            if (isSeen)
                addPart(placed, strip);
        }
    }
    const Sprite& sprite = placed.sprite;
    if (!placed.isUpright || sprite.additive || qAlpha(sprite.top & sprite.bottom) < 255)
        return;
    for (const QRect& strip : ink.opaque) {
        // Smoothing blurs the edge of a part, but not that of a whole picture, whose border is repeated.
        const double blur = placed.exactCorner || strip.size() == placed.entry.area.size() ? 0 : 1;
        m_coverage.cover(
            wholePixelsIn(placed.toWindow.mapRect(QRectF(strip).adjusted(blur, blur, -blur, -blur)) & view));
    }
}

void Mesh::findVisibleParts(const Ink& ink, QPoint corner) {
    // A processor shades the pixels along a triangle's edge twice, so thin strips are joined where they can
    // be.
    constexpr std::ptrdiff_t mostCandidates = 48;
    m_parts.clear();
    for (const QRect& strip : ink.inked) {
        m_coverage.forEachVisiblePart(strip.translated(corner), [&](const QRect& part) {
            const auto above = std::find_if(m_parts.end() - std::min(mostCandidates, std::ssize(m_parts)),
                                            m_parts.end(), [&](const QRect& other) {
                                                return other.bottom() + 1 == part.top() &&
                                                       other.left() == part.left() &&
                                                       other.right() == part.right();
                                            });
            if (above == m_parts.end())
                m_parts.push_back(part);
            else
                above->setBottom(part.bottom());
        });
    }
}

void Mesh::addPart(const Placed& placed, const QRectF& texels) {
    const Atlas::Entry& entry = placed.entry;
    const Sprite& sprite = placed.sprite;
    const QSizeF texture(entry.texture->width(), entry.texture->height());
    const auto upper = vertexColor(sprite, texels.top() / entry.area.height());
    const auto lower =
        sprite.top == sprite.bottom ? upper : vertexColor(sprite, texels.bottom() / entry.area.height());
    const auto vertexAt = [&](QPointF texel, std::array<std::uint8_t, 4> color) {
        const QPointF pixel = placed.toWindow.map(texel);
        return Vertex{static_cast<float>(pixel.x()), static_cast<float>(pixel.y()),
                      static_cast<float>((entry.area.x() + texel.x()) / texture.width()),
                      static_cast<float>((entry.area.y() + texel.y()) / texture.height()), color};
    };
    const Vertex topLeft = vertexAt(texels.topLeft(), upper);
    const Vertex bottomRight = vertexAt(texels.bottomRight(), lower);
    m_vertices.insert(m_vertices.end(), {topLeft, vertexAt(texels.topRight(), upper), bottomRight, topLeft,
                                         bottomRight, vertexAt(texels.bottomLeft(), lower)});

    const bool isCopy = placed.isSnapped && !sprite.additive && (sprite.top & sprite.bottom) == 0xFFFFFFFF;
    const Shading shading = sprite.art.isNull() && sprite.text.isEmpty() ? Shading::Flat
                            : isCopy                                     ? Shading::Copy
                                                                         : Shading::Tinted;
    if (m_batches.empty() || m_batches.back().texture != entry.texture || m_batches.back().shading != shading)
        m_batches.push_back({entry.texture, shading, shading == Shading::Copy, 0, 0});
    const std::vector<QRect>& opaque = entry.ink.opaque;
    m_batches.back().isOpaque &= opaque.size() == 1 && opaque.front().size() == entry.area.size();
    m_batches.back().vertexCount += 6;
    m_batches.back().pixels += texels.width() * texels.height() * std::abs(placed.toWindow.determinant());
}

void Mesh::joinBatches(double leastCheapPixels) {
    std::size_t kept = 0;
    for (const Batch& batch : m_batches) {
        const auto isWorthACall = [&](const Batch& each) {
            return each.shading != Shading::Tinted && each.pixels >= leastCheapPixels;
        };
        Batch* last = kept > 0 ? &m_batches[kept - 1] : nullptr;
        if (last && last->texture == batch.texture && !isWorthACall(*last) && !isWorthACall(batch)) {
            last->shading = Shading::Tinted;
            last->isOpaque = false;
            last->vertexCount += batch.vertexCount;
        } else {
            m_batches[kept++] = batch;
        }
    }
    m_batches.resize(kept);
}

} // namespace tricade
