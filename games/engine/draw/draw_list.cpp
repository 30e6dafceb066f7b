#include "games/engine/draw/draw_list.h"

#include <QCache>
#include <QFontMetricsF>
#include <QLineF>

#include <algorithm>
#include <array>
#include <cmath>

namespace tricade {
namespace {

QRgb faded(const QColor& color, double opacity) {
    const QRgb rgba = color.rgba();
    return qRgba(qRed(rgba), qGreen(rgba), qBlue(rgba), qRound(qAlpha(rgba) * std::clamp(opacity, 0.0, 1.0)));
}

/// A game's view is already as large as the window, so only its small print has room to grow.
double readableSize(double size, const PlayerSettings& settings) {
    constexpr double smallPrint = 20;
    constexpr double mostGrowth = 1.25;
    return std::clamp(smallPrint, size, size * std::min(mostGrowth, settings.textPercent / 100.0));
}

} // namespace

DrawList::DrawList() {
    static const PlayerSettings standard;
    m_settings = &standard;
}

void DrawList::begin(QSizeF viewSize) {
    m_sprites.clear();
    m_viewSize = viewSize;
    m_offset = {};
    m_background = theme::night;
}

void DrawList::draw(Art art, const QRectF& rect, const SpriteStyle& style) {
    add(art, rect.size(), rect, style);
}

void DrawList::drawAt(Art art, QPointF centre, const SpriteStyle& style) {
    QRectF rect = art.bounds();
    rect.moveCenter(centre);
    add(art, rect.size(), rect, style);
}

void DrawList::stretch(Art art, const QRectF& rect, const SpriteStyle& style) {
    add(art, art.size(), rect, style);
}

void DrawList::drawPart(Art art, const QTransform& pose, const SpriteStyle& style, double rasterScale) {
    add(art, art.size() * rasterScale, art.bounds(), style, pose);
}

void DrawList::fill(const QRectF& rect, const QColor& color, const std::optional<QColor>& bottom) {
    add({}, {}, rect, {.tint = color, .bottomTint = bottom});
}

void DrawList::line(QPointF from, QPointF to, const QColor& color, double width) {
    const QLineF line(from, to);
    QRectF rect(0, 0, line.length(), width);
    rect.moveCenter(line.center());
    add({}, {}, rect, {.tint = color, .rotation = -line.angle()});
}

void DrawList::outline(const QRectF& rect, const QColor& color, double width) {
    const double side = rect.height() - 2 * width;
    fill({rect.left(), rect.top(), rect.width(), width}, color);
    fill({rect.left(), rect.bottom() - width, rect.width(), width}, color);
    fill({rect.left(), rect.top() + width, width, side}, color);
    fill({rect.right() - width, rect.top() + width, width, side}, color);
}

void DrawList::text(const QString& text, QPointF at, const TextStyle& style) {
    if (text.isEmpty() || style.opacity <= 0)
        return;
    const auto addCopy = [&](QPointF anchor, const QColor& top, const QColor& bottom) {
        m_sprites.push_back({.text = text,
                             .textStyle = style,
                             .placement = QTransform(style.scale, 0, 0, style.scale, anchor.x(), anchor.y()),
                             .top = faded(top, style.opacity),
                             .bottom = faded(bottom, style.opacity)});
        m_sprites.back().textStyle.size = readableSize(style.size, settings());
    };
    if (style.shadow) {
        const QColor shade(0, 0, 0, 190);
        const double drop = std::max(1.0, style.size / 18);
        addCopy(at + m_offset + QPointF(drop, drop), shade, shade);
    }
    addCopy(at + m_offset, style.color, style.bottomColor.value_or(style.color));
}

void DrawList::add(Art art, QSizeF rasterSize, const QRectF& rect, const SpriteStyle& style,
                   const QTransform& pose) {
    if (style.opacity <= 0 || rect.isEmpty())
        return;
    QTransform placement = QTransform::fromTranslate(rect.center().x(), rect.center().y());
    placement.rotate(style.rotation)
        .scale(rect.width() * style.scale * (style.flipX ? -1 : 1),
               rect.height() * style.scale * (style.flipY ? -1 : 1))
        .translate(-0.5, -0.5);
    placement = placement * pose * QTransform::fromTranslate(m_offset.x(), m_offset.y());
    m_sprites.push_back({.art = art,
                         .rasterSize = rasterSize,
                         .placement = placement,
                         .top = faded(style.tint, style.opacity),
                         .bottom = faded(style.bottomTint.value_or(style.tint), style.opacity),
                         .additive = style.additive});
}

double DrawList::widthOf(const QString& text, const TextStyle& style) const {
    constexpr int measuringSize = 100;
    static const std::array metrics{QFontMetricsF(theme::font(Typeface::Body, measuringSize)),
                                    QFontMetricsF(theme::font(Typeface::Bold, measuringSize)),
                                    QFontMetricsF(theme::font(Typeface::Title, measuringSize))};
    // Measuring allocates, and a frame must not.
    static QCache<std::pair<QString, int>, double> widths(1024);
    const std::pair key(text, static_cast<int>(style.face));
    if (!widths.contains(key))
        widths.insert(key, new double(metrics[key.second].horizontalAdvance(text)));
    return *widths[key] * readableSize(style.size, settings()) / measuringSize;
}

QRectF fitView(QSizeF view, QSizeF window) {
    const QSizeF fitted = view.scaled(window, Qt::KeepAspectRatio);
    const QSizeF margins = (window - fitted) / 2;
    return {QPointF(std::floor(margins.width()), std::floor(margins.height())), fitted};
}

} // namespace tricade
