#include "editors/tiling/editing/wang_edits.h"

#include "games/core/tr.h"

#include <array>

#include <QColor>

namespace tricade::tiling {

using tilemap::WangColour;
using tilemap::WangId;
using tilemap::WangKind;
using tilemap::WangSet;

namespace {

constexpr int wangPlaces = 8;
/// Where each place is on a grid of 3 × 3.
constexpr std::array<QPoint, wangPlaces> thirdOfPlace{
    {{1, 0}, {2, 0}, {2, 1}, {2, 2}, {1, 2}, {0, 2}, {0, 1}, {0, 0}}};

/// From numbers of four bits, which go clockwise from the top edge, or from the top right corner.
QList<int> masksOfFourBits(const QList<int>& numbers, WangKind kind) {
    QList<int> masks;
    for (const int number : numbers) {
        int mask = 0;
        for (int bit = 0; bit < 4; ++bit)
            mask |= (number >> bit & 1) << (2 * bit + (kind == WangKind::Corner ? 1 : 0));
        masks << mask;
    }
    return masks;
}

/// Tiled keeps no tile that has no colour.
void dropBlankTiles(WangSet& set) {
    set.tiles.removeIf([](const auto& tile) { return tile.value() == WangId(); });
    set.tileOrder.clear();
}

} // namespace

QList<WangLayout> wangLayouts() {
    constexpr int none = WangLayout::unused;
    using enum WangKind;
    // clang-format off
    return {
        {Tr::tr("47 tiles, 12 × 4"), Mixed, 12,
         {16, 20, 84, 80, 213, 92,  116, 87,  28, 125, 124,  112,
          17, 21, 85, 81, 29,  127, 253, 113, 31, 119, none, 245,
          1,  5,  69, 65, 23,  223, 247, 209, 95, 255, 221,  241,
          0,  4,  68, 64, 117, 71,  197, 93,  7,  199, 215,  193}},
        {Tr::tr("47 tiles, 7 × 7"), Mixed, 7,
         {0,    4,   92,  124, 116, 80,  none,
          16,   20,  87,  223, 241, 21,  64,
          29,   117, 85,  71,  221, 125, 112,
          31,   253, 113, 28,  127, 247, 209,
          23,   199, 213, 95,  255, 245, 81,
          5,    84,  93,  119, 215, 193, 17,
          none, 1,   7,   197, 69,  68,  65}},
        {Tr::tr("16 edges, block at the left"), Edge, 4,
         masksOfFourBits({6, 14, 12, 4,  7, 15, 13, 5,  3, 11, 9, 1,  2, 10, 8, 0}, Edge)},
        {Tr::tr("16 edges, block at the right"), Edge, 4,
         masksOfFourBits({4, 6, 14, 12,  5, 7, 15, 13,  1, 3, 11, 9,  0, 2, 10, 8}, Edge)},
        {Tr::tr("16 corners"), Corner, 4,
         masksOfFourBits({4, 3, 14, 6,  10, 7, 15, 13,  1, 9, 11, 12,  0, 2, 5, 8}, Corner)}};
    // clang-format on
}

WangSet newWangSet(const QString& name, WangKind kind) {
    WangSet set{name, kind};
    set.extras.set("tile", "-1");
    addWangColour(set, name);
    return set;
}

void addWangColour(WangSet& set, const QString& name) {
    constexpr int mostColours = 254;
    constexpr int goldenAngle = 137;
    if (set.colours.size() < mostColours)
        set.colours << WangColour{
            name,
            QColor::fromHsv(static_cast<int>(330 + set.colours.size() * goldenAngle) % 360, 220, 255).rgba()};
}

void removeWangColour(WangSet& set, int colour) {
    set.colours.removeAt(colour - 1);
    for (WangId& id : set.tiles) {
        for (std::uint8_t& place : id)
            place = place == colour ? 0 : place > colour ? place - 1 : place;
    }
    dropBlankTiles(set);
}

void setWangKind(WangSet& set, WangKind kind) {
    set.kind = kind;
    for (WangId& id : set.tiles) {
        for (int place = kind == WangKind::Corner ? 0 : 1; kind != WangKind::Mixed && place < wangPlaces;
             place += 2)
            id[place] = 0;
    }
    dropBlankTiles(set);
}

std::optional<int> wangPlaceAt(WangKind kind, QPointF within) {
    for (int place = 0; place < wangPlaces; ++place) {
        // Off by a hair, so that the very middle, where the shapes meet, lies in one of them.
        if (wangShapeOf(kind, place).containsPoint(within + QPointF(1e-4, 2e-4), Qt::OddEvenFill))
            return place;
    }
    return std::nullopt;
}

QPolygonF wangShapeOf(WangKind kind, int place) {
    const auto pointOf = [](int which) { return QPointF(thirdOfPlace[which % wangPlaces]) / 2; };
    const bool isCorner = place % 2 == 1;
    if (kind == WangKind::Mixed)
        return QRectF(QPointF(thirdOfPlace[place]) / 3, QSizeF(1, 1) / 3);
    if (isCorner != (kind == WangKind::Corner))
        return {};
    if (isCorner)
        return QRectF(pointOf(place), QPointF(0.5, 0.5)).normalized();
    return QList{pointOf(place + wangPlaces - 1), pointOf(place + 1), QPointF(0.5, 0.5)};
}

void paintWangPlace(WangSet& set, int tile, int place, int colour) {
    if (set.tiles.value(tile)[place] == colour)
        return;
    set.tiles[tile][place] = static_cast<std::uint8_t>(colour);
    dropBlankTiles(set);
}

bool layoutFits(const tilemap::Tileset& tileset, const WangLayout& layout, int firstTile) {
    const int across = tileset.columns();
    return across > 0 && firstTile % across + layout.columns <= across &&
           tileset.hasTile(firstTile + (layout.size().height() - 1) * across + layout.columns - 1);
}

WangSet wangSetOfLayout(const tilemap::Tileset& tileset, const WangLayout& layout, int firstTile,
                        const QString& name) {
    WangSet set = newWangSet(name, layout.kind);
    for (int index = 0; const int mask : layout.masks) {
        const int tile = firstTile + index / layout.columns * tileset.columns() + index % layout.columns;
        ++index;
        for (int place = 0; mask != WangLayout::unused && place < wangPlaces; ++place)
            paintWangPlace(set, tile, place, mask >> place & 1);
        // The tile that joins nothing has no colour to store, so the brush knows it as the colour's own tile.
        if (mask == 0 && layout.kind != WangKind::Corner)
            set.colours.first().tile = tile;
    }
    return set;
}

} // namespace tricade::tiling
