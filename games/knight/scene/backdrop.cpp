#include "games/knight/scene/backdrop.h"

namespace tricade::knight {
namespace {

constexpr int sceneryLayers = 5;
constexpr double parallaxStep = 0.1;

struct Scenery {
    QColor sky;
    /// Fireflies, glints or embers.
    QColor motes;
    std::array<Art, sceneryLayers> layers;
};

const Scenery& sceneryOf(Region region) {
    static std::array<Scenery, regionNames.size()> all{
        {{QColor(0x10, 0x2E, 0x42), QColor(0xE8, 0xFF, 0x7A)},
         {QColor(0x1C, 0x16, 0x3E), QColor(0x8F, 0xD8, 0xFF)},
         {QColor(0x4A, 0x30, 0x68), QColor(0xFF, 0xC0, 0x78)}}};
    Scenery& scenery = all[static_cast<std::size_t>(region)];
    for (int layer = 0; layer < sceneryLayers && scenery.layers.back().isNull(); ++layer)
        scenery.layers[layer] =
            Art::svg(QString(":/art/knight/scenery/%1-%2.svg").arg(nameOf(regionNames, region)).arg(layer));
    return scenery;
}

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

void drawBackdrop(DrawList& list, Region region, double cameraX, double seconds, double width) {
    if (list.settings().reducedMotion)
        cameraX = 0;
    if (list.settings().reducedMotion || list.settings().reducedFlashing)
        seconds = 0;
    const Scenery& scenery = sceneryOf(region);
    list.setBackground(scenery.sky);
    if (region == Region::Wood) {
        drawStars(list, seconds, width);
        drawProp(list, Prop::Moon, {viewUnits.width() * 0.68, 250});
    }
    for (int layer = 0; layer < sceneryLayers; ++layer) {
        const Art art = scenery.layers[layer];
        const double shift = cameraX * parallaxStep * (layer + 1);
        const double period = art.size().width();
        for (auto copy = static_cast<std::int64_t>(std::floor(shift / period)); copy * period - shift < width;
             ++copy)
            list.draw(art, art.bounds().translated(copy * period - shift, 0));
        if (layer == 0 && region == Region::Ruins)
            drawProp(list, Prop::Sun, {viewUnits.width() * 0.7, 335});
    }
    drawMotes(list, scenery.motes, cameraX * parallaxStep * (sceneryLayers + 1), seconds, width);
}

} // namespace tricade::knight
