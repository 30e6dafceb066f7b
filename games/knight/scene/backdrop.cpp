#include "games/knight/scene/backdrop.h"

#include "games/core/files.h"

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

void Backdrop::draw(DrawList& list, double cameraX, double seconds, double width) const {
    if (list.settings().reducedMotion)
        cameraX = 0;
    if (list.settings().reducedMotion || list.settings().reducedFlashing)
        seconds = 0;
    list.setBackground(QColor::fromRgb(m_scenery.sky));
    if (m_scenery.hasStars)
        drawStars(list, seconds, width);
    for (qsizetype index = 0; const Art& art : m_pictures) {
        const SceneryLayer& layer = m_scenery.layers.at(index++);
        if (art.isNull() || art.size().isEmpty())
            continue;
        const double period =
            std::max(narrowestPicture, art.size().width() * layer.height / art.size().height());
        const double shift = cameraX * layer.parallax + seconds * layer.drift - layer.left;
        const auto first = layer.repeats ? static_cast<std::int64_t>(std::floor(shift / period)) : 0;
        for (auto copy = first; copy * period - shift < width && (layer.repeats || copy == 0); ++copy)
            list.draw(art, {copy * period - shift, layer.top, period, layer.height});
    }
    if (m_scenery.motes)
        drawMotes(list, QColor::fromRgb(*m_scenery.motes), cameraX * motesParallax, seconds, width);
}

} // namespace tricade::knight
