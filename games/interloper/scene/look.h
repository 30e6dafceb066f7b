#pragma once

#include "games/engine/draw/art.h"
#include "games/engine/draw/draw_list.h"
#include "games/interloper/content/map_pieces.h"

#include <QColor>

namespace tricade {
class UserSettings;
}

namespace tricade::interloper {

/// What the two sides are shown as. The rules, files and replays always call them red and green.
enum class ColourPair { RedGreen, OrangeBlue, VioletYellow };

inline constexpr EnumNames<ColourPair, 3> colourPairNames{{{ColourPair::RedGreen, "red-green"},
                                                           {ColourPair::OrangeBlue, "orange-blue"},
                                                           {ColourPair::VioletYellow, "violet-yellow"}}};

/// The player's choice, kept in the settings.
ColourPair preferredColours(const UserSettings& settings);
void setPreferredColours(UserSettings& settings, ColourPair pair);

/// Whether to show where the mobs will go; also kept in the settings.
bool prefersForecast(const UserSettings& settings);
void setPrefersForecast(UserSettings& settings, bool on);

inline constexpr QColor cursorBlue{0x29, 0xAD, 0xFF};

/// The game's pictures and colours in one pair.
class Look {
public:
    explicit Look(ColourPair pair = ColourPair::RedGreen);

    ColourPair pair() const { return m_pair; }
    QColor colour(Colour side) const;
    /// Bright enough for text.
    QColor lightColour(Colour side) const;
    /// "red", "orange"...
    QString nameOf(Colour side) const;
    /// "red and green".
    QString title() const;

    Art tile(const Tile& tile) const { return tile.wall ? wall : m_sides[std::size_t(tile.colour)].tile; }
    Art mob(Colour side, int size) const;
    Art ring(Colour side) const { return m_sides[std::size_t(side)].ring; }
    /// One unit of a side's energy.
    Art gem(Colour side) const { return m_sides[std::size_t(side)].gem; }

    Art piece(const Piece& piece) const;
    /// The turn of a one-way cell, and the tint of a link.
    static SpriteStyle styleOf(const Piece& piece);

    Art wall, goal, finish, cursor, reach, arrow, cross, openDoor;

private:
    struct Side {
        Art tile, ring, gem;
        Art wanted, gate;
        std::array<Art, 4> mobs;
    };

    ColourPair m_pair;
    Art m_door, m_plate, m_oneWay, m_portal, m_block, m_mustUse;
    /// By Colour.
    std::array<Side, 3> m_sides;
};

} // namespace tricade::interloper
