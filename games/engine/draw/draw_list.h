#pragma once

#include "games/engine/draw/art.h"
#include "games/engine/look/theme.h"
#include "games/engine/player_settings.h"

#include <QColor>
#include <QTransform>

#include <optional>
#include <vector>

namespace tricade {

struct SpriteStyle {
    /// Multiplies the picture.
    QColor tint = Qt::white;
    /// Shades from `tint` at the top to this at the bottom.
    std::optional<QColor> bottomTint;
    double opacity = 1;
    /// Degrees clockwise about the centre.
    double rotation = 0;
    /// About the centre. Animate this rather than the rectangle: it needs no new raster.
    double scale = 1;
    bool flipX = false;
    bool flipY = false;
    /// Adds light instead of covering.
    bool additive = false;
};

struct TextStyle {
    Typeface face = Typeface::Body;
    /// The font's pixel size, in view units.
    double size = 20;
    QColor color = Qt::white;
    std::optional<QColor> bottomColor;
    /// Which point of the text's box lies on the given position.
    Qt::Alignment align = Qt::AlignLeft | Qt::AlignTop;
    double opacity = 1;
    /// Animate this rather than the size.
    double scale = 1;
    bool shadow = false;
    /// Longer text is made a little smaller, and then ends in an ellipsis; 0 for no limit.
    double maxWidth = 0;
};

/// One entry of a draw list.
struct Sprite {
    Art art;
    /// Not empty: draw this text instead of `art`.
    QString text;
    TextStyle textStyle;
    /// The size at which `art` is rasterised, in view units.
    QSizeF rasterSize;
    /// Maps the unit square of the picture into the view; for text, its box in view units about the anchor.
    QTransform placement;
    QRgb top = 0xFFFFFFFF;
    QRgb bottom = 0xFFFFFFFF;
    bool additive = false;
};

/// What a frame shows, back to front, in the session's view units.
class DrawList {
public:
    /// For a picture that looks the same for every player.
    DrawList();
    /// `settings` must outlive the list.
    explicit DrawList(const PlayerSettings& settings) : m_settings(&settings) {}

    /// How the player needs things drawn.
    const PlayerSettings& settings() const { return *m_settings; }

    /// Empties the list but keeps its memory.
    void begin(QSizeF viewSize);
    QSizeF viewSize() const { return m_viewSize; }

    /// The colour behind everything. It is free, whereas a sprite over the whole view is costly without a
    /// GPU.
    void setBackground(const QColor& color) { m_background = color; }
    const QColor& background() const { return m_background; }
    /// Beside the view, in a window of another shape. A bright background would there look like part of the
    /// scene.
    QColor barColour() const { return m_background.lightness() < 64 ? m_background : QColor(Qt::black); }

    /// Moves everything added from now on: a camera, or a shake.
    void setOffset(QPointF offset) { m_offset = offset; }

    /// Rasterised at exactly this size, so keep to a few sizes for each picture.
    void draw(Art art, const QRectF& rect, const SpriteStyle& style = {});
    /// At its own size.
    void drawAt(Art art, QPointF centre, const SpriteStyle& style = {});
    /// Rasterised at its own size and stretched: for glows, bars and anything whose size keeps changing.
    void stretch(Art art, const QRectF& rect, const SpriteStyle& style = {});
    /// One part of a figure: `pose` maps its file's coordinates into the view.
    void drawPart(Art art, const QTransform& pose, const SpriteStyle& style = {}, double rasterScale = 1);

    void fill(const QRectF& rect, const QColor& color, const std::optional<QColor>& bottom = {});
    void line(QPointF from, QPointF to, const QColor& color, double width = 1);
    void outline(const QRectF& rect, const QColor& color, double width = 1);
    /// One line of plain text.
    void text(const QString& text, QPointF at, const TextStyle& style = {});
    /// In view units.
    double widthOf(const QString& text, const TextStyle& style) const;

    const std::vector<Sprite>& sprites() const { return m_sprites; }

private:
    void add(Art art, QSizeF rasterSize, const QRectF& rect, const SpriteStyle& style,
             const QTransform& pose = {});

    const PlayerSettings* m_settings;
    std::vector<Sprite> m_sprites;
    QSizeF m_viewSize;
    QPointF m_offset;
    QColor m_background = Qt::black;
};

/// Where a view of that size lies in a window: as large as fits, centred, on whole pixels.
QRectF fitView(QSizeF view, QSizeF window);

} // namespace tricade
