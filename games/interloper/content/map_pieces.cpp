#include "games/interloper/content/map_pieces.h"

#include "games/tilemap/map_file.h"

#include <QtMath>

namespace tricade::interloper {
namespace {

constexpr auto groundTileset = "interloper";
constexpr auto pieceTileset = "interloper-pieces";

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

int pictureOf(const Piece& piece) {
    const int row = piece.colour == Colour::Green ? pieceColumns : 0;
    switch (piece.kind) {
    case PieceKind::Mob: return row + std::clamp(piece.amount, 1, largestMobPicture) - 1;
    case PieceKind::SecondStart:
    case PieceKind::Start: return piece.colour == Colour::None ? pieceColumns - 1 : row + largestMobPicture;
    case PieceKind::Goal:
    case PieceKind::Stack: break;
    }
    return 2 * pieceColumns - 1;
}

} // namespace

const char* amountKey(PieceKind kind) {
    switch (kind) {
    case PieceKind::Mob: return keys::size;
    case PieceKind::Start: return keys::held;
    case PieceKind::Stack: return keys::worth;
    case PieceKind::SecondStart:
    case PieceKind::Goal: break;
    }
    return nullptr;
}

tilemap::Gid groundGid(tilemap::Map& map, const Tile& tile) {
    const bool secondRow = tile.wall || tile.colour == Colour::Green;
    return firstGidOf(map, groundTileset) + (secondRow ? groundColumns : 0) +
           std::min(tile.worth, tallestStackTile);
}

tilemap::MapObject pieceObject(tilemap::Map& map, const Piece& piece, QPoint cell) {
    tilemap::MapObject object{.type = nameOf(pieceNames, piece.kind), .size = map.tileSize};
    object.gid = piece.kind == PieceKind::Stack ? groundGid(map, {piece.colour, false, piece.amount})
                                                : firstGidOf(map, pieceTileset) + pictureOf(piece);
    object.position = QPointF(cell.x() * map.tileSize.width(), (cell.y() + 1) * map.tileSize.height());
    if (const char* key = amountKey(piece.kind)) {
        object.properties.setText(keys::colour, nameOf(colourNames, piece.colour));
        if (piece.amount > 0)
            object.properties.setInteger(key, piece.amount);
    }
    return object;
}

bool isPieceTileset(const tilemap::Tileset& tileset) {
    return tileset.name == pieceTileset;
}

QPoint cellOf(const tilemap::Map& map, const tilemap::Layer& layer, const tilemap::MapObject& object) {
    const QPointF centre = object.rotated(map.boundsOf(object).center()) + map.appearanceOf(layer).offset;
    const auto along = [](double pixels, int side) { return qFloor(std::clamp(pixels / side, -1e9, 1e9)); };
    return {along(centre.x(), map.tileSize.width()), along(centre.y(), map.tileSize.height())};
}

} // namespace tricade::interloper
