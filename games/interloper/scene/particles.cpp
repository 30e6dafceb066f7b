#include "games/interloper/scene/particles.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace tricade::interloper {
namespace {

constexpr std::size_t mostSparks = 400;

} // namespace

Particles::Particles() {
    m_sparks.reserve(mostSparks);
}

void Particles::burst(QPointF place, const QColor& colour, int count, double speed) {
    for (; count > 0 && m_sparks.size() < mostSparks; --count) {
        const double angle = 2 * std::numbers::pi * m_random.fraction();
        m_sparks.push_back({place, QPointF(std::cos(angle), std::sin(angle)) * speed * (1 + spread()), colour,
                            0.6 + 0.4 * spread()});
    }
}

void Particles::shedFrom(QPointF place, int worth, const QColor& colour, double seconds) {
    constexpr double sparksEachSecond = 2.5;
    if (worth > 1 && m_sparks.size() < mostSparks / 2 &&
        m_random.fraction() < seconds * sparksEachSecond * (std::min(worth, 6) - 1))
        m_sparks.push_back({place + QPointF{spread(), spread()} * 0.7, {spread() * 0.4, -1.4}, colour, 0.9});
}

void Particles::shed(const BoardPose& pose, QRect cells, const Look& look, double seconds) {
    for (int y = cells.top(); y <= cells.bottom(); ++y) {
        for (int x = cells.left(); x <= cells.right(); ++x) {
            if (const Tile& tile = pose.board->at({x, y}); tile.worth > 1)
                shedFrom(QPoint(x, y), tile.worth, look.lightColour(tile.colour), seconds);
        }
    }
    const Player& player = *pose.board->player;
    shedFrom(pose.playerPlace, player.held, look.lightColour(player.colour), seconds);
}

void Particles::advance(double seconds) {
    const double drag = std::exp(-2.5 * seconds);
    for (Spark& spark : m_sparks) {
        spark.age += seconds;
        spark.place += spark.velocity * seconds;
        spark.velocity *= drag;
    }
    std::erase_if(m_sparks, [](const Spark& spark) { return spark.age >= spark.life; });
}

void Particles::draw(DrawList& list, const BoardView& view) const {
    for (const Spark& spark : m_sparks) {
        const double left = 1 - spark.age / spark.life;
        list.stretch(Art::disc(), view.areaOf(spark.place),
                     {.tint = spark.colour,
                      .opacity = std::min(1.0, 2 * left),
                      .scale = 0.04 + 0.1 * left,
                      .additive = true});
    }
}

} // namespace tricade::interloper
