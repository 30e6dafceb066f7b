#include "editors/map/piece_palette.h"

#include "editors/map/piece_painter.h"
#include "games/core/tr.h"
#include "games/interloper/content/map_puzzle.h"
#include "games/interloper/scene/wording.h"

#include <QSet>

namespace tricade::interloper {
namespace {

using tilemap::Layer;
using tilemap::Map;
using tilemap::MapObject;

/// Two pieces with the same claim cannot both stay. Nothing for an object that is no piece.
std::optional<std::pair<QPoint, int>> claimOf(const Map& map, const Layer& layer, const MapObject& object) {
    const auto kind = fromName(pieceNames, map.typeOf(object));
    if (!kind)
        return std::nullopt;
    const bool stands =
        kind == PieceKind::Start || kind == PieceKind::SecondStart || kind == PieceKind::Block;
    const PieceKind sort = stands ? PieceKind::Mob : deviceOf({*kind}, {}) ? PieceKind::Gate : *kind;
    return std::pair(cellOf(map, layer, object), static_cast<int>(sort));
}

/// Makes a piece's tile follow its colour and size, so that the map looks right in Tiled too.
void refreshPicture(Map& map, MapObject& object) {
    const auto piece = pieceOf(map, object);
    const tilemap::Tileset* own = map.tileOf(object.gid).tileset;
    if (!piece || !own || !own->name.startsWith(gameId))
        return;
    const tilemap::Gid fitting = pieceObject(map, *piece, {0, 0}).gid;
    if (map.tileOf(object.gid).tileset == map.tileOf(fitting).tileset)
        object.gid = fitting;
}

/// A door or gate is put into a wall to make a way through it.
void openWallAt(Map& map, QPoint mapCell) {
    const MapReading reading = readPuzzle(map);
    const QPoint cell = mapCell - reading.origin;
    if (const Board& board = reading.puzzle.board; board.contains(cell) && board.at(cell).wall) {
        CellContent content = contentAt(board, cell);
        content.tile = {};
        paintContent(map, cell, content);
    }
}

/// The lowest link that has no two portals yet.
int freePortalLink(const Map& map) {
    std::array<int, highestLink + 1> portals{};
    for (const Layer& layer : map.layers) {
        for (const MapObject& object : layer.objects) {
            if (const auto piece = pieceOf(map, object); piece && piece->kind == PieceKind::Portal)
                ++portals[piece->amount];
        }
    }
    int link = 1;
    while (link < highestLink && portals[link] >= 2)
        ++link;
    return link;
}

} // namespace

QList<tiling::ObjectKind> pieceKinds() {
    QList<tiling::ObjectKind> kinds;
    QString group = Tr::tr("Mobs, start and goal");
    const auto offer = [&](const QString& name, const Piece& piece) {
        kinds.append({.name = name,
                      .group = group,
                      .picture = piecePicture(piece, 96),
                      .prototype = {.type = nameOf(pieceNames, piece.kind)},
                      .unique = piece.kind == PieceKind::Start || piece.kind == PieceKind::SecondStart,
                      .prepare = [piece](Map& map, MapObject& object) {
                          Piece placed = piece;
                          if (piece.kind == PieceKind::Portal)
                              placed.amount = freePortalLink(map);
                          object = pieceObject(map, placed, {0, 0});
                      }});
    };
    const auto offerMobs = [&](Colour colour, const QString& name) {
        for (int size = 1; size <= 4; ++size)
            offer(name.arg(size), {PieceKind::Mob, colour, size});
    };
    offerMobs(Colour::Red, Tr::tr("Red mob of size %1"));
    offer(Tr::tr("Start"), {PieceKind::Start});
    offer(Tr::tr("Flag, for the goal \"%1\"").arg(goalText(GoalKind::Cell)), {PieceKind::Goal});
    offerMobs(Colour::Green, Tr::tr("Green mob of size %1"));
    offer(Tr::tr("Stack of any worth"), {PieceKind::Stack, Colour::Red, tallestStackTile + 1});
    offer(Tr::tr("Second start, for a race"), {PieceKind::SecondStart});

    group = Tr::tr("Mechanisms, pattern cells and intent");
    offer(Tr::tr("Red gate"), {PieceKind::Gate, Colour::Red});
    offer(Tr::tr("Green gate"), {PieceKind::Gate, Colour::Green});
    offer(Tr::tr("Plate, which opens the doors of its link"), {PieceKind::Plate, Colour::None, 1});
    offer(Tr::tr("Door"), {PieceKind::Door, Colour::None, 1});
    offer(Tr::tr("Block to push"), {PieceKind::Block});
    offer(Tr::tr("Portal: place two"), {PieceKind::Portal, Colour::None, 1});
    const QStringList ways{Tr::tr("One way, up"), Tr::tr("One way, right"), Tr::tr("One way, down"),
                           Tr::tr("One way, left")};
    for (const Direction direction : directions)
        offer(ways[qsizetype(direction)], {.kind = PieceKind::OneWay, .direction = direction});

    offer(Tr::tr("Pattern: this cell must end up red"), {PieceKind::Pattern, Colour::Red});
    offer(Tr::tr("Pattern: this cell must end up green"), {PieceKind::Pattern, Colour::Green});
    offer(Tr::tr("Pattern: this cell must end up blank"), {PieceKind::Pattern});
    offer(Tr::tr("Intent: every win must stop on this cell"), {PieceKind::MustUse});
    return kinds;
}

void tidyPieces(Map& map, const Map& before, const QList<int>& ids) {
    const QSet<int> changed(ids.begin(), ids.end());
    QSet<std::pair<QPoint, int>> claims;
    for (const int id : ids) {
        const Layer* layer = map.layerOfObject(id);
        const auto claim = layer ? claimOf(map, *layer, *layer->objects.find(id)) : std::nullopt;
        if (!claim)
            continue;
        claims << *claim;
        refreshPicture(map, *map.object(id));
        if (id >= before.nextObjectId && claim->second == static_cast<int>(PieceKind::Gate))
            openWallAt(map, claim->first);
        // A new flag or pattern cell makes those the goal, as whoever places one expects.
        if (const auto kind = static_cast<PieceKind>(claim->second);
            id >= before.nextObjectId && (kind == PieceKind::Goal || kind == PieceKind::Pattern))
            map.properties.setText(
                keys::goal, nameOf(goalNames, kind == PieceKind::Goal ? GoalKind::Cell : GoalKind::Pattern));
    }
    for (Layer& layer : map.layers) {
        layer.objects.removeIf([&](const MapObject& object) {
            const auto claim = changed.contains(object.id) ? std::nullopt : claimOf(map, layer, object);
            return claim && claims.contains(*claim);
        });
    }
}

} // namespace tricade::interloper
