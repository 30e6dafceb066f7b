#include "games/knight/scene/backdrop.h"

#include "games/core/files.h"
#include "games/knight/scene/weather.h"

#include <cmath>

namespace tricade::knight {
namespace {

constexpr double motesParallax = 0.6;
/// A narrower picture is stretched, so that a view needs few copies.
constexpr double narrowestPicture = 16;

void drawStars(DrawList& list, double seconds, double width) {
    Random sky(7);
    for (int star = 0; star < 60; ++star) {
        // In braces, so that every compiler draws the two numbers in the same order.
        const QPointF at{sky.fraction() * width, sky.fraction() * 230};
        const double twinkle = 0.6 + 0.4 * std::sin(seconds * (1 + 2 * sky.fraction()) + star);
        list.drawAt(Art::glow(), at,
                    {.opacity = twinkle, .scale = 0.05 + 0.08 * sky.fraction(), .additive = true});
    }
}

void drawMotes(DrawList& list, const QColor& colour, double shift, double seconds, double width) {
    Random air(11);
    for (int mote = 0; mote < 16; ++mote) {
        const double x = air.fraction() * 4000 - shift + 26 * std::sin(seconds * 0.5 + mote);
        const double y = 170 + air.fraction() * 270 + 18 * std::sin(seconds * 0.8 + mote * 2);
        list.drawAt(Art::glow(), {x - std::floor(x / (width + 40)) * (width + 40) - 20, y},
                    {.tint = colour,
                     .opacity = 0.55 + 0.45 * std::sin(seconds * 2 + mote * 3),
                     .scale = 0.22,
                     .additive = true});
    }
}

/// Calls `draw` with where each copy of a picture begins, along one side of the view.
template <class Draw>
void forEachCopy(double shift, double period, double extent, bool repeats, Draw draw) {
    const auto first = repeats ? static_cast<std::int64_t>(std::floor(shift / period)) : 0;
    for (auto copy = first; copy * period - shift < extent && (repeats || copy == 0); ++copy)
        draw(copy * period - shift);
}

} // namespace

Art pictureOf(const SceneryLayer& layer) {
    // Ours are drawn from their vectors, so that they stay sharp in a large window.
    const QString file = layer.picture.section('#', 0, 0);
    return isBuiltIn(file) && extensionOf(file) == u"svg" && isFile(file)
               ? Art::svg(file, layer.picture.section('#', 1))
               : Art::file(layer.picture);
}

Backdrop::Backdrop(const Scenery& scenery) : m_scenery(scenery) {
    for (const SceneryLayer& layer : scenery.layers)
        m_pictures.push_back(pictureOf(layer));
}

void Backdrop::draw(DrawList& list, QPointF camera, double seconds, double width) const {
    list.setBackground(QColor::fromRgb(m_scenery.sky));
    drawPictures(list, {camera, QSizeF(width, viewUnits.height())}, seconds, 1);
}

void Backdrop::drawFaintly(DrawList& list, QPointF camera, double seconds, double opacity) const {
    QColor sky = QColor::fromRgb(m_scenery.sky);
    sky.setAlphaF(static_cast<float>(opacity));
    list.fill({{}, viewUnits}, sky);
    drawPictures(list, {camera, viewUnits}, seconds, opacity);
}

void Backdrop::drawPictures(DrawList& list, QRectF view, double seconds, double opacity) const {
    if (list.settings().reducedMotion)
        view.moveTo(0, 0);
    const bool isStill = list.settings().reducedMotion || list.settings().reducedFlashing;
    if (isStill)
        seconds = 0;
    if (m_scenery.hasStars)
        drawStars(list, seconds, view.width());
    for (qsizetype index = 0; const Art& art : m_pictures) {
        const SceneryLayer& layer = m_scenery.layers.at(index++);
        if (art.isNull() || art.size().isEmpty())
            continue;
        const double period =
            std::max(narrowestPicture, art.size().width() * layer.height / art.size().height());
        const QPointF shift(view.left() * layer.parallax + seconds * layer.drift - layer.left,
                            (layer.repeatsDown ? view.top() * layer.parallax : 0) - layer.top);
        forEachCopy(shift.y(), layer.height, view.height(), layer.repeatsDown, [&](double top) {
            forEachCopy(shift.x(), period, view.width(), layer.repeats, [&](double left) {
                list.draw(art, {left, top, period, layer.height}, {.opacity = opacity});
            });
        });
    }
    if (m_scenery.motes)
        drawMotes(list, QColor::fromRgb(*m_scenery.motes), view.left() * motesParallax, seconds,
                  view.width());
    if (!isStill)
        drawWeather(list, m_scenery.weather, view, seconds);
}

} // namespace tricade::knight
