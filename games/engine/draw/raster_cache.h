#pragma once

#include "games/engine/draw/draw_list.h"

#include <QCache>

namespace tricade {

/// Names one picture, or one line of text, at one size in pixels.
struct RasterKey {
    Art art;
    QString text;
    Typeface face = Typeface::Body;
    /// For text: its longest width, and its font's size.
    QSize pixels;

    /// `scale` is in pixels to a view unit.
    static RasterKey of(const Sprite& sprite, double scale);

    bool operator==(const RasterKey&) const = default;
    friend size_t qHash(const RasterKey& key, size_t seed = 0) {
        return qHashMulti(seed, key.art, key.text, static_cast<int>(key.face), key.pixels);
    }
};

/// Maps the unit square of a sprite's raster to pixels. `toPixels` scales and moves the view evenly.
QTransform placeRaster(const Sprite& sprite, QSize raster, const QTransform& toPixels);

/// Recently rasterised pictures, shared by both renderers. For the GUI thread only.
class RasterCache {
public:
    RasterCache();
    ~RasterCache();

    /// Makes room for a game: editors draw theirs again when they are next shown.
    static void clearAll();

    QImage image(const RasterKey& key);
    /// For whoever keeps a copy of their own, as a texture.
    QImage take(const RasterKey& key);

    /// How many have been drawn.
    qint64 renderCount() const { return m_renderCount; }

private:
    QImage render(const RasterKey& key);

    QCache<RasterKey, QImage> m_images;
    qint64 m_renderCount = 0;
};

} // namespace tricade
