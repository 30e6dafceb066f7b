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
inline constexpr auto needs = "needs";
inline constexpr auto oneSolution = "one-solution";
// Of a replay's options, as is `rules`.
inline constexpr auto players = "players";
inline constexpr auto hinted = "hinted";
inline constexpr auto rulesName = "rules_name";
// Of a tile layer.
inline constexpr auto pattern = "pattern";
// Of tiles and pieces.
inline constexpr auto colour = "colour";
inline constexpr auto worth = "worth";
inline constexpr auto size = "size";
inline constexpr auto held = "held";
inline constexpr auto link = "link";
inline constexpr auto direction = "direction";
} // namespace keys

/// The effects that a map can replace, each with a file in its property "sound-NAME".
inline constexpr std::array soundNames{"cursor",  "step",    "pick-up", "drop", "cancel",
                                       "capture", "refused", "undo",    "win",  "death"};
inline QString soundProperty(const char* name) {
    return QString("sound-") + name;
}

/// The `type` of an object. A stack gives the cell beneath it a worth that no tile shows.
enum class PieceKind {
    Mob,
    Start,
    Goal,
    Stack,
    SecondStart,
    Gate,
    Door,
    Plate,
    OneWay,
    Portal,
    Block,
    Pattern,
    MustUse
};
/// Plain "door" or "block" would make pieces of the decoration in people's tilesets.
inline constexpr EnumNames<PieceKind, 13> pieceNames{{{PieceKind::Mob, "mob"},
                                                      {PieceKind::Start, "start"},
                                                      {PieceKind::Goal, "goal"},
                                                      {PieceKind::Stack, "stack"},
                                                      {PieceKind::SecondStart, "second-start"},
                                                      {PieceKind::Gate, "colour-gate"},
                                                      {PieceKind::Door, "linked-door"},
                                                      {PieceKind::Plate, "linked-plate"},
                                                      {PieceKind::OneWay, "one-way-cell"},
                                                      {PieceKind::Portal, "linked-portal"},
                                                      {PieceKind::Block, "push-block"},
                                                      {PieceKind::Pattern, "pattern-cell"},
                                                      {PieceKind::MustUse, "must-use"}}};

struct Piece {
    PieceKind kind = PieceKind::Mob;
    Colour colour = Colour::None;
    /// A mob's size, what the player holds, a stack's worth, or a link.
    int amount = 0;
    Direction direction = Direction::North;

    bool operator==(const Piece&) const = default;
};

/// The property that holds a kind's amount; null if it has none.
const char* amountKey(PieceKind kind);
bool hasColour(PieceKind kind);
bool isLinked(PieceKind kind);

Piece pieceOf(const Device& device);
/// Nothing for a piece that is no device.
std::optional<Device> deviceOf(const Piece& piece, QPoint cell);

inline constexpr int tallestStackTile = 6;

/// These add our tileset to the map if it lacks it. A worth above the tallest gives the tallest.
tilemap::Gid groundGid(tilemap::Map& map, const Tile& tile);
tilemap::MapObject pieceObject(tilemap::Map& map, const Piece& piece, QPoint cell);

/// Whether it is one of the tilesets that pieces take their pictures from.
bool isPieceTileset(const tilemap::Tileset& tileset);

/// The cell under an object's centre.
QPoint cellOf(const tilemap::Map& map, const tilemap::Layer& layer, const tilemap::MapObject& object);

} // namespace tricade::interloper
