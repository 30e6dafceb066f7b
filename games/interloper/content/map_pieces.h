#pragma once

#include "games/interloper/content/puzzle.h"
#include "games/tilemap/map.h"

#include <array>

/// The words and tiles with which a Tiled map describes a puzzle.
namespace tricade::interloper {

inline constexpr auto gameId = "interloper";

namespace keys {
// Of the map.
inline constexpr auto rules = "rules";
inline constexpr auto goal = "goal";
inline constexpr auto turnLimit = "turn-limit";
inline constexpr auto par = "par";
inline constexpr auto title = "title";
inline constexpr auto hint = "hint";
// Of a replay's options, as is `rules`.
inline constexpr auto players = "players";
// Of a tile layer.
inline constexpr auto pattern = "pattern";
// Of tiles and pieces.
inline constexpr auto colour = "colour";
inline constexpr auto worth = "worth";
inline constexpr auto size = "size";
inline constexpr auto held = "held";
} // namespace keys

/// The effects that a map can replace, each with a file in its property "sound-NAME".
inline constexpr std::array soundNames{"cursor",  "step",    "pick-up", "drop", "cancel",
                                       "capture", "refused", "undo",    "win",  "death"};
inline QString soundProperty(const char* name) {
    return QString("sound-") + name;
}

/// The `type` of an object. A stack gives the cell beneath it a worth that no tile shows.
enum class PieceKind { Mob, Start, Goal, Stack, SecondStart };

inline constexpr EnumNames<PieceKind, 5> pieceNames{{{PieceKind::Mob, "mob"},
                                                     {PieceKind::Start, "start"},
                                                     {PieceKind::Goal, "goal"},
                                                     {PieceKind::Stack, "stack"},
                                                     {PieceKind::SecondStart, "second-start"}}};

struct Piece {
    PieceKind kind = PieceKind::Mob;
    Colour colour = Colour::None;
    /// A mob's size, what the player holds, or a stack's worth.
    int amount = 0;

    bool operator==(const Piece&) const = default;
};

/// The property that holds a kind's amount; null if it has none.
const char* amountKey(PieceKind kind);

inline constexpr int tallestStackTile = 6;

/// These add our tileset to the map if it lacks it. A worth above the tallest gives the tallest.
tilemap::Gid groundGid(tilemap::Map& map, const Tile& tile);
tilemap::MapObject pieceObject(tilemap::Map& map, const Piece& piece, QPoint cell);

/// Whether it is the tileset that pieces take their pictures from.
bool isPieceTileset(const tilemap::Tileset& tileset);

/// The cell under an object's centre.
QPoint cellOf(const tilemap::Map& map, const tilemap::Layer& layer, const tilemap::MapObject& object);

} // namespace tricade::interloper
