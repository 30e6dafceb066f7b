#include "games/taptap/scene/dance_floor.h"

#include "games/core/geometry.h"
#include "games/taptap/scene/skin.h"

#include <numbers>

namespace tricade::taptap {
namespace {

constexpr int floorRows = 5;
constexpr int floorColumns = 14;
constexpr double horizonY = 500;
constexpr QColor hallColor{0x07, 0x0A, 0x18};
constexpr QColor unlitTile{0x15, 0x1B, 0x36};

QColor lightColor(std::int64_t index) {
    constexpr std::array<QRgb, 4> colors{0xFF3D9A, 0x2FB8FF, 0xFF8A24, 0x8B5CFF};
    return colors[floorMod<std::int64_t>(index, colors.size())];
}

QColor blend(const QColor& from, const QColor& to, double amount) {
    const auto mix = [amount](int a, int b) { return qRound(a + (b - a) * amount); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

struct FloorTile {
    Art art;
    int row;
    /// Columns from the middle.
    int distance;
};

std::vector<FloorTile> floorTiles() {
    // Nearer rows are wider, so fewer of their tiles are in view.
    constexpr std::array<int, floorRows> columnsInView{14, 12, 12, 10, 8};
    std::vector<FloorTile> tiles;
    for (int row = 0; row < floorRows; ++row) {
        const int first = (floorColumns - columnsInView[row]) / 2;
        for (int column = first; column < floorColumns - first; ++column) {
            tiles.push_back({stageArt("floor", QString("tile-%1-%2").arg(row).arg(column)), row,
                             std::abs(2 * column + 1 - floorColumns) / 2});
        }
    }
    return tiles;
}

void drawFloorTiles(DrawList& list, double beat, double energy) {
    static const std::vector<FloorTile> tiles = floorTiles();
    const auto count = static_cast<std::int64_t>(std::floor(beat));
    const double glow = (0.3 + 0.7 * beatPulse(beat, list.settings())) * (0.42 + 0.3 * energy);
    for (const FloorTile& tile : tiles) {
        const bool lit = floorMod<std::int64_t>(tile.distance + tile.row - count, 3) == 0;
        const QColor light = lightColor(floorDiv<std::int64_t>(count, 4) + tile.row / 2);
        list.draw(tile.art, tile.art.bounds(), {.tint = blend(unlitTile, light, lit ? glow : 0.05)});
    }
}

void drawLamps(DrawList& list, double beat, double energy) {
    static const Art truss = stageArt("truss");
    static const Art lamp = stageArt("lamp");
    static const Art beam = stageArt("beam");
    constexpr std::array lampXs{90.0, 330.0, 950.0, 1190.0};
    const auto bar = static_cast<std::int64_t>(std::floor(beat / 4));
    list.draw(truss, truss.bounds().translated(0, 56));
    std::array<QTransform, lampXs.size()> aims;
    for (int index = 0; index < std::ssize(lampXs); ++index) {
        const double side = index < 2 ? -1 : 1;
        const bool outer = index % 3 == 0;
        const double swing = std::sin(beat * std::numbers::pi / 4 + (outer ? 0 : std::numbers::pi));
        aims[index] =
            QTransform::fromTranslate(lampXs[index], 80).rotate(side * ((outer ? 14 : -8) + 13 * swing));
        list.drawPart(beam, QTransform::fromTranslate(-beam.size().width() / 2, 42) * aims[index],
                      {.tint = lightColor(bar + (outer ? 0 : 1)),
                       .opacity = (0.4 + 0.4 * beatPulse(beat, list.settings())) * (0.7 + 0.5 * energy),
                       .additive = true});
    }
    // After all the beams, which have a texture of their own.
    for (const QTransform& aim : aims)
        list.drawPart(lamp, QTransform::fromTranslate(-lamp.size().width() / 2, 0) * aim);
}

void drawSpeakers(DrawList& list, double beat) {
    static const Art speaker = stageArt("speaker");
    static const Art cone = stageArt("cone");
    for (const double x : {86.0, stageSize.width() - 86}) {
        list.drawAt(speaker, {x, horizonY - 62});
        list.drawAt(cone, {x, horizonY - 23}, {.scale = 0.96 + 0.08 * beatPulse(beat, list.settings())});
    }
}

} // namespace

double beatPulse(double beat, const PlayerSettings& settings) {
    return settings.reducedFlashing ? 0.3 : std::pow(1 - (beat - std::floor(beat)), 2);
}

void drawDanceFloor(DrawList& list, double beat, double energy) {
    // Bounded, because a song's timing can put the beat anywhere.
    beat = list.settings().reducedMotion || list.settings().reducedFlashing ? 1.4 : std::fmod(beat, 48'000);
    list.setBackground(hallColor);
    list.fill({0, horizonY - 90, stageSize.width(), 90}, hallColor, QColor(0x1C, 0x16, 0x3C));
    drawFloorTiles(list, beat, energy);
    drawLamps(list, beat, energy);
    drawSpeakers(list, beat);
}

} // namespace tricade::taptap
