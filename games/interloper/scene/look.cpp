#include "games/interloper/scene/look.h"

#include "games/core/files.h"
#include "games/core/tr.h"
#include "games/engine/user_settings.h"

#include <QPainter>
#include <QSvgRenderer>

#include <algorithm>
#include <cmath>
#include <map>

namespace tricade::interloper {
namespace {

constexpr auto coloursSetting = "interloper/colours";
constexpr auto forecastSetting = "interloper/forecast";

/// Light, main, dark and darkest.
using Shades = std::array<const char*, 4>;

/// By ColourPair, then red's side and green's. The first are those that the art is drawn in.
constexpr std::array<std::array<Shades, 2>, 3> pairShades{{
    {{{"#ff8cae", "#ff004d", "#990030", "#520019"}, {"#9cffb3", "#00e436", "#008422", "#004612"}}},
    {{{"#ffd08c", "#ff8a00", "#a34e00", "#572900"}, {"#a9c0ff", "#3d6bff", "#1c36a8", "#0e1b57"}}},
    {{{"#d9a6ff", "#9b30f5", "#561694", "#2d0b4e"}, {"#fffbc2", "#ffe81f", "#a38f00", "#574c00"}}},
}};

const Shades& shadesOf(ColourPair pair, Colour side) {
    return pairShades[std::size_t(pair)][side == Colour::Green ? 1 : 0];
}

QSvgRenderer& sheetIn(ColourPair pair) {
    // Never destroyed: pictures live as long as the program, which is longer than Qt's objects may.
    static auto& sheets = *new std::map<ColourPair, QSvgRenderer>;
    if (!sheets.contains(pair)) {
        QByteArray svg = readFile(":/art/interloper/pieces.svg");
        for (const Colour side : {Colour::Red, Colour::Green}) {
            for (std::size_t shade = 0; shade < Shades().size(); ++shade)
                svg.replace(shadesOf(ColourPair::RedGreen, side)[shade], shadesOf(pair, side)[shade]);
        }
        sheets.try_emplace(pair, svg);
    }
    return sheets.at(pair);
}

Art pieceArt(ColourPair pair, const QString& element) {
    constexpr double square = 64;
    QSvgRenderer* sheet = &sheetIn(pair);
    const QRectF drawn = sheet->boundsOnElement(element);
    const QPointF corner(std::floor(drawn.center().x() / square), std::floor(drawn.center().y() / square));
    return Art::painted("interloper/" + nameOf(colourPairNames, pair) + '/' + element,
                        {corner * square, QSizeF(square, square)},
                        [=](QPainter& painter) { sheet->render(&painter, element, drawn); });
}

} // namespace

ColourPair preferredColours(const UserSettings& settings) {
    return fromName(colourPairNames, settings.stored().value(coloursSetting).toString())
        .value_or(ColourPair::RedGreen);
}

void setPreferredColours(UserSettings& settings, ColourPair pair) {
    settings.stored().setValue(coloursSetting, nameOf(colourPairNames, pair));
}

bool prefersForecast(const UserSettings& settings) {
    return settings.stored().value(forecastSetting, true).toBool();
}

void setPrefersForecast(UserSettings& settings, bool on) {
    settings.stored().setValue(forecastSetting, on);
}

Look::Look(ColourPair pair)
    : wall(pieceArt(pair, "wall")), goal(pieceArt(pair, "goal")), finish(pieceArt(pair, "finish")),
      cursor(pieceArt(pair, "cursor")), reach(pieceArt(pair, "reach")), arrow(pieceArt(pair, "arrow")),
      cross(pieceArt(pair, "cross")), openDoor(pieceArt(pair, "open-door")), m_pair(pair),
      m_door(pieceArt(pair, "door")), m_plate(pieceArt(pair, "plate")), m_oneWay(pieceArt(pair, "one-way")),
      m_portal(pieceArt(pair, "portal")), m_block(pieceArt(pair, "block")),
      m_mustUse(pieceArt(pair, "must-use")) {
    m_sides[0] = {pieceArt(pair, "blank"), pieceArt(pair, "gray-ring"), Art::disc(),
                  pieceArt(pair, "none-wanted")};
    for (const Colour side : {Colour::Red, Colour::Green}) {
        const auto part = [&](const char* name) {
            return pieceArt(pair, tricade::nameOf(colourNames, side) + '-' + name);
        };
        m_sides[std::size_t(side)] = {part("tile"), part("ring"),
                                      part("gem"),  part("wanted"),
                                      part("gate"), {part("mob1"), part("mob2"), part("mob3"), part("mob4")}};
    }
}

Art Look::mob(Colour side, int size) const {
    const auto& mobs = m_sides[std::size_t(side)].mobs;
    return mobs[std::clamp<std::size_t>(size, 1, mobs.size()) - 1];
}

Art Look::piece(const Piece& piece) const {
    switch (piece.kind) {
    case PieceKind::Mob: return mob(piece.colour, piece.amount);
    case PieceKind::Start:
    case PieceKind::SecondStart: return ring(piece.colour);
    case PieceKind::Goal: return goal;
    case PieceKind::Stack: return tile({piece.colour});
    case PieceKind::Gate: return m_sides[std::size_t(piece.colour)].gate;
    case PieceKind::Door: return m_door;
    case PieceKind::Plate: return m_plate;
    case PieceKind::OneWay: return m_oneWay;
    case PieceKind::Portal: return m_portal;
    case PieceKind::Block: return m_block;
    case PieceKind::Pattern: return m_sides[std::size_t(piece.colour)].wanted;
    case PieceKind::MustUse: break;
    }
    return m_mustUse;
}

SpriteStyle Look::styleOf(const Piece& piece) {
    // Pale, so that none is taken for a side's colour. They repeat, so only the number tells links apart.
    constexpr std::array<QColor, 4> tints{
        {{0xFF, 0xD9, 0x8A}, {0xA8, 0xE6, 0xFF}, {0xE6, 0xC2, 0xFF}, {0xFF, 0xFF, 0xFF}}};
    const int shift = piece.kind == PieceKind::Portal ? 1 : 0;
    return {.tint =
                isLinked(piece.kind) ? tints[(piece.amount - 1 + shift) % tints.size()] : QColor(Qt::white),
            .rotation = 90.0 * static_cast<int>(piece.direction)};
}

QColor Look::colour(Colour side) const {
    return side == Colour::None ? QColor(0xC2, 0xC3, 0xC7) : QColor(shadesOf(m_pair, side)[1]);
}

QColor Look::lightColour(Colour side) const {
    return side == Colour::None ? QColor(Qt::white) : QColor(shadesOf(m_pair, side)[0]);
}

QString Look::nameOf(Colour side) const {
    const bool isRed = side == Colour::Red;
    if (side == Colour::None)
        return Tr::tr("gray");
    switch (m_pair) {
    case ColourPair::OrangeBlue: return isRed ? Tr::tr("orange") : Tr::tr("blue");
    case ColourPair::VioletYellow: return isRed ? Tr::tr("violet") : Tr::tr("yellow");
    case ColourPair::RedGreen: break;
    }
    return isRed ? Tr::tr("red") : Tr::tr("green");
}

QString Look::title() const {
    return Tr::tr("%1 and %2").arg(nameOf(Colour::Red), nameOf(Colour::Green));
}

} // namespace tricade::interloper
