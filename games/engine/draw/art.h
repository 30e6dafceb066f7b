#pragma once

#include <QImage>
#include <QRectF>
#include <QString>

#include <functional>

class QPainter;

namespace tricade {

/// A picture that can be rasterised at any size. A cheap handle: equal names give the same picture, which
/// lives as long as the program. Look one up once and keep it. For the GUI thread only.
class Art {
public:
    /// Nothing: draws as solid white.
    Art() = default;

    /// A whole SVG file, or the element with that id. Qt draws SVG Tiny: gradients, but no filters, masks or
    /// clip paths.
    static Art svg(const QString& file, const QString& element = {});
    /// A bitmap. The name must change whenever the pixels do.
    static Art image(const QString& name, const QImage& image);
    /// A user's picture file, as it is now. Null if it is missing or cannot be read.
    static Art file(const QString& path);

    /// Drawn by code within `bounds`.
    static Art painted(const QString& name, const QRectF& bounds, std::function<void(QPainter&)> paint);
    /// A soft white spot, 64 units wide, for glows and particles.
    static Art glow();
    /// A white disc, 32 units wide.
    static Art disc();

    bool isNull() const { return m_source == nullptr; }
    /// Where it lies in its file's coordinates.
    QRectF bounds() const;
    QSizeF size() const { return bounds().size(); }

    /// In its file's coordinates, as sharp as the painter allows.
    void paint(QPainter& painter) const;
    /// The same picture, stretched over `place`.
    Art placed(const QRectF& place) const;

    /// Stretched to exactly that size, premultiplied.
    QImage render(QSize pixels) const;
    /// As large as fits, centred on a transparent ground: for icons and palettes.
    QImage fitted(QSize pixels) const;

    bool operator==(const Art&) const = default;
    friend size_t qHash(const Art& art, size_t seed = 0) { return qHash(art.m_source, seed); }

private:
    struct Source;
    explicit Art(const Source* source) : m_source(source) {}
    static Art intern(const QString& name, const std::function<Source()>& make);

    const Source* m_source = nullptr;
};

} // namespace tricade
