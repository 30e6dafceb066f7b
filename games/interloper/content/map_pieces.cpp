#include "games/interloper/content/map_pieces.h"

#include "games/tilemap/map_file.h"

#include <QtMath>

namespace tricade::interloper {
namespace {

constexpr auto groundTileset = "interloper";
constexpr auto pieceTileset = "interloper-pieces";
constexpr auto deviceTileset = "interloper-devices";

/// In the order of DeviceKind.
constexpr std::array devicePieces{PieceKind::Gate, PieceKind::Door, PieceKind::Plate, PieceKind::OneWay,
                                  PieceKind::Portal};

/// Our tilesets have a row for each colour.
constexpr int groundColumns = tallestStackTile + 1;
constexpr int pieceColumns = 6;
constexpr int largestMobPicture = 4;

tilemap::Gid firstGidOf(tilemap::Map& map, const QString& name) {
    const auto found = std::ranges::find(std::as_const(map.tilesets), name, &tilemap::Tileset::name);
    if (found != map.tilesets.cend())
        return found->firstGid;
    return map.addTileset(tilemap::readTileset(":/builtin/tilesets/" + name + ".tsx"));
}

/// The name of its tileset, and its place there.
std::pair<const char*, int> pictureOf(const Piece& piece) {
    const int row = piece.colour == Colour::Green ? pieceColumns : 0;
    switch (piece.kind) {
    case PieceKind::Mob: return {pieceTileset, row + std::clamp(piece.amount, 1, largestMobPicture) - 1};
    case PieceKind::SecondStart:
    case PieceKind::Start:
        return {pieceTileset, piece.colour == Colour::None ? pieceColumns - 1 : row + largestMobPicture};
    case PieceKind::Gate: return {deviceTileset, piece.colour == Colour::Green ? 1 : 0};
    case PieceKind::Door: return {deviceTileset, 2};
    case PieceKind::Plate: return {deviceTileset, 3};
    case PieceKind::Portal: return {deviceTileset, 4};
    case PieceKind::Block: return {deviceTileset, 5};
    case PieceKind::MustUse: return {deviceTileset, 6};
    case PieceKind::OneWay: return {deviceTileset, 7 + static_cast<int>(piece.direction)};
    case PieceKind::Pattern: return {deviceTileset, 11 + static_cast<int>(piece.colour)};
    case PieceKind::Goal:
    case PieceKind::Stack: break;
    }
    return {pieceTileset, 2 * pieceColumns - 1};
}

} // namespace

const char* amountKey(PieceKind kind) {
    switch (kind) {
    case PieceKind::Mob: return keys::size;
    case PieceKind::Start: return keys::held;
    case PieceKind::Stack: return keys::worth;
    default: return isLinked(kind) ? keys::link : nullptr;
    }
}

bool hasColour(PieceKind kind) {
    return kind == PieceKind::Mob || kind == PieceKind::Start || kind == PieceKind::Stack ||
           kind == PieceKind::Gate || kind == PieceKind::Pattern;
}

bool isLinked(PieceKind kind) {
    return kind == PieceKind::Door || kind == PieceKind::Plate || kind == PieceKind::Portal;
}

Piece pieceOf(const Device& device) {
    return {devicePieces[std::size_t(device.kind)], device.colour, device.link, device.direction};
}

std::optional<Device> deviceOf(const Piece& piece, QPoint cell) {
    const auto* kind = std::ranges::find(devicePieces, piece.kind);
    if (kind == devicePieces.end())
        return std::nullopt;
    return Device{cell, static_cast<DeviceKind>(kind - devicePieces.begin()), piece.colour, piece.direction,
                  piece.amount};
}

tilemap::Gid groundGid(tilemap::Map& map, const Tile& tile) {
    const bool secondRow = tile.wall || tile.colour == Colour::Green;
    return firstGidOf(map, groundTileset) + (secondRow ? groundColumns : 0) +
           std::min(tile.worth, tallestStackTile);
}

tilemap::MapObject pieceObject(tilemap::Map& map, const Piece& piece, QPoint cell) {
    tilemap::MapObject object{.type = nameOf(pieceNames, piece.kind), .size = map.tileSize};
    const auto [tileset, picture] = pictureOf(piece);
    object.gid = piece.kind == PieceKind::Stack ? groundGid(map, {piece.colour, false, piece.amount})
                                                : firstGidOf(map, tileset) + picture;
    object.position = QPointF(cell.x() * map.tileSize.width(), (cell.y() + 1) * map.tileSize.height());
    if (hasColour(piece.kind))
        object.properties.setText(keys::colour, nameOf(colourNames, piece.colour));
    if (piece.amount > 0)
        object.properties.setInteger(amountKey(piece.kind), piece.amount);
    if (piece.kind == PieceKind::OneWay)
        object.properties.setText(keys::direction, nameOf(directionNames, piece.direction));
    return object;
}

bool isPieceTileset(const tilemap::Tileset& tileset) {
    return tileset.name == pieceTileset || tileset.name == deviceTileset;
}

QPoint cellOf(const tilemap::Map& map, const tilemap::Layer& layer, const tilemap::MapObject& object) {
    const QPointF centre = object.rotated(map.boundsOf(object).center()) + map.appearanceOf(layer).offset;
    const auto along = [](double pixels, int side) { return qFloor(std::clamp(pixels / side, -1e9, 1e9)); };
    return {along(centre.x(), map.tileSize.width()), along(centre.y(), map.tileSize.height())};
}

} // namespace tricade::interloper
