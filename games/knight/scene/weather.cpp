#include "games/knight/scene/weather.h"

#include "games/core/random.h"

#include <QPainter>
#include <QPainterPath>

#include <cmath>

namespace tricade::knight {
namespace {

/// They come back on the other side only once they are this far out of the view.
constexpr double outOfSight = 30;

struct Fall {
    int count = 0;
    /// Units a second, for the nearest.
    QPointF velocity;
    /// How far each swings from side to side.
    double sway = 0;
    QColor colour;
};

Fall fallOf(Weather weather) {
    switch (weather) {
    case Weather::Rain: return {60, {-110, 640}, 0, QColor(190, 220, 235, 120)};
    case Weather::Snow: return {60, {-22, 62}, 16, QColor(240, 250, 255, 220)};
    case Weather::Leaves: return {18, {-46, 58}, 34, QColor(226, 150, 70)};
    case Weather::Embers: return {26, {14, -56}, 14, QColor(255, 150, 60)};
    case Weather::Gale: return {16, {-760, 24}, 0, QColor(220, 228, 245, 70)};
    case Weather::None: break;
    }
    return {};
}

Art leafArt() {
    static const Art art = Art::painted("leaf", {0, 0, 14, 8}, [](QPainter& painter) {
        QPainterPath leaf({0, 4});
        leaf.quadTo(6, -3, 14, 4);
        leaf.quadTo(6, 11, 0, 4);
        painter.fillPath(leaf, Qt::white);
    });
    return art;
}

double wrapped(double place, double extent) {
    const double period = extent + 2 * outOfSight;
    return place - std::floor(place / period) * period - outOfSight;
}

} // namespace

void drawWeather(DrawList& list, Weather weather, const QRectF& view, double seconds) {
    const Fall fall = fallOf(weather);
    Random sky(13);
    for (int index = 0; index < fall.count; ++index) {
        const double nearness = 0.5 + 0.5 * sky.fraction();
        // In braces, so that every compiler draws the two numbers in the same order.
        const QPointF start{sky.fraction() * 4000, sky.fraction() * 4000};
        const double swing = std::sin(seconds * 1.7 * nearness + index);
        const QPointF free =
            start + (fall.velocity * seconds - view.topLeft()) * nearness + QPointF(fall.sway * swing, 0);
        const QPointF at(wrapped(free.x(), view.width()), wrapped(free.y(), view.height()));
        if (weather == Weather::Leaves)
            list.drawAt(leafArt(), at,
                        {.tint = fall.colour.darker(100 + index % 3 * 22),
                         .rotation = 50 * swing,
                         .scale = nearness});
        else if (weather == Weather::Snow)
            list.drawAt(Art::disc(), at, {.tint = fall.colour, .scale = 0.15 * nearness * nearness});
        else if (weather == Weather::Embers)
            list.drawAt(Art::glow(), at, {.tint = fall.colour, .scale = 0.2 * nearness, .additive = true});
        else
            list.line(at, at - fall.velocity * nearness * (weather == Weather::Rain ? 0.028 : 0.08),
                      fall.colour, 1.3 * nearness);
    }
}

} // namespace tricade::knight
