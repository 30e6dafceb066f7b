#include "games/interloper/scene/board_art.h"

#include <algorithm>

namespace tricade::interloper {
namespace {

/// The picture of the entry that is least far off; `distance` is nothing for one that will not do.
template <class Entries, class Distance>
Art nearestArt(const Entries& entries, Distance distance) {
    Art nearest;
    int least = INT_MAX;
    for (const auto& [entry, art] : entries) {
        if (const int off = distance(entry).value_or(INT_MAX); off < least) {
            least = off;
            nearest = art;
        }
    }
    return nearest;
}

} // namespace

BoardArt::BoardArt(const tilemap::Map& drawn) : m_art(drawn), m_hasOwnLook(drawn.background.has_value()) {
    MapReading reading = readPuzzle(drawn);
    m_start = std::move(reading.puzzle.board);
    m_origin = reading.origin;
    m_cells.resize(m_start.tiles.size());
    const tilemap::Map& map = m_art.map();
    for (const tilemap::Layer& layer : map.layers)
        noteLayer(layer);
    // What is not on the map yet may come to be, as a cell that changes its colour.
    for (const tilemap::Tileset& tileset : map.tilesets) {
        for (auto tile = tileset.tiles.begin(); tile != tileset.tiles.end(); ++tile) {
            if (const auto piece = pieceOf(*tile))
                notePiece(*piece, tileset.firstGid + tile.key());
            else if (const auto ground = groundOf(*tile))
                noteTile(*ground, tileset.firstGid + tile.key());
        }
    }
}

bool BoardArt::isOurs(tilemap::Gid gid) {
    const tilemap::Tileset* tileset = m_art.map().tileOf(gid).tileset;
    if (!m_ourTilesets.contains(tileset))
        m_ourTilesets[tileset] = !tileset || m_art.isCutFrom(*tileset, ":/builtin/tilesets/interloper.png") ||
                                 m_art.isCutFrom(*tileset, ":/builtin/tilesets/interloper-devices.png") ||
                                 m_art.isCutFrom(*tileset, ":/builtin/tilesets/interloper-pieces.png");
    return m_ourTilesets[tileset];
}

void BoardArt::noteLayer(const tilemap::Layer& layer) {
    const tilemap::Map& map = m_art.map();
    const bool isPattern = layer.properties.boolean(keys::pattern);
    const bool isSeen = map.appearanceOf(layer).visible && !isPattern;
    m_hasOwnLook = m_hasOwnLook || (isSeen && !layer.image.isNull());
    layer.cells.forEach([&](QPoint cell, tilemap::Gid gid) {
        if (!m_roles.contains({&layer, gid})) {
            const tilemap::Tile& tile = map.tileOf(gid).tile();
            const auto piece = pieceOf(tile);
            const auto ground = piece || isPattern ? std::nullopt : groundOf(tile, layer);
            m_roles[{&layer, gid}] = {.isGround = ground.has_value(),
                                      .isLeftOut = piece || isPattern || isOurs(gid)};
            m_hasOwnLook = m_hasOwnLook || (isSeen && !isOurs(gid));
            if (piece) {
                notePiece(*piece, gid);
                m_lastPieces = &layer;
            } else if (ground && isSeen) {
                noteTile(*ground, gid);
                m_lastGround = &layer;
            }
        }
        // A hidden layer of walls is there to say which of the visible tiles are walls.
        if (m_roles[{&layer, gid}].isGround && QRect({}, m_start.size).contains(cell - m_origin))
            m_cells[m_start.indexOf(cell - m_origin)] = isOurs(gid) ? Source::Ours : Source::Own;
    });
    for (const tilemap::MapObject& object : layer.objects) {
        if (const auto piece = pieceOf(map, object)) {
            m_pieceIds << object.id;
            m_lastPieces = &layer;
            notePiece(*piece, object.gid);
        }
        m_hasOwnLook =
            m_hasOwnLook || (isSeen && (!isOurs(object.gid) || object.shape == tilemap::Shape::Text));
    }
}

void BoardArt::noteTile(const Tile& ground, tilemap::Gid gid) {
    if (!isOurs(gid) && std::ranges::count(m_tiles, ground, &std::pair<Tile, Art>::first) == 0)
        m_tiles.emplace_back(ground, m_art.tile(gid));
}

void BoardArt::notePiece(const Piece& piece, tilemap::Gid gid) {
    if (!isOurs(gid) && std::ranges::count(m_pieces, piece, &std::pair<Piece, Art>::first) == 0)
        m_pieces.emplace_back(piece, m_art.tile(gid));
}

std::optional<QColor> BoardArt::background() const {
    return m_art.map().background ? std::optional(QColor::fromRgb(*m_art.map().background)) : std::nullopt;
}

BoardArt::Depth BoardArt::depthOf(const tilemap::Layer& layer) const {
    if (m_lastGround && &layer <= m_lastGround)
        return Depth::Ground;
    return m_lastPieces && &layer > m_lastPieces ? Depth::AbovePieces
           : m_lastGround                        ? Depth::AboveGround
                                                 : Depth::Ground;
}

void BoardArt::draw(DrawList& list, Depth depth, const Board& board, const QRectF& firstCell,
                    const QRectF& area, double seconds) {
    const QSizeF tileSize = m_art.map().tileSize;
    const QPointF corner = firstCell.topLeft() - m_origin * firstCell.width();
    const QTransform toView(firstCell.width() / tileSize.width(), 0, 0,
                            firstCell.height() / tileSize.height(), corner.x(), corner.y());
    const auto add = [&](const tilemap::MapSprite& sprite) {
        if (depthOf(*sprite.layer) != depth || (sprite.object && m_pieceIds.contains(sprite.object->id)))
            return;
        if (sprite.kind == tilemap::MapSprite::Kind::Tile && !sprite.object) {
            const Role role = m_roles.value({sprite.layer, sprite.layer->cells.at(sprite.cell)});
            const QPoint cell = sprite.cell - m_origin;
            if (role.isLeftOut ||
                (role.isGround && QRect({}, board.size).contains(cell) && board.at(cell) != m_start.at(cell)))
                return;
        }
        m_art.add(list, sprite, toView);
    };
    const QRectF seen = toView.inverted().mapRect(area);
    // By reference, which a std::function holds without allocating.
    m_art.forEach({.area = seen,
                   .centre = seen.center(),
                   .time = std::chrono::milliseconds(std::llround(seconds * 1000))},
                  std::cref(add));
}

bool BoardArt::shows(QPoint cell, const Tile& tile) const {
    return m_cells[m_start.indexOf(cell)] == Source::Own && m_start.at(cell) == tile;
}

bool BoardArt::showsOurs(QPoint cell, const Tile& tile) const {
    return m_cells[m_start.indexOf(cell)] == Source::Ours && m_start.at(cell) == tile;
}

bool BoardArt::isBare(QPoint cell) const {
    const Source source = m_cells[m_start.indexOf(cell)];
    return source == Source::Nothing || (source == Source::Own && tile({}).isNull());
}

Art BoardArt::tile(const Tile& tile) const {
    return nearestArt(m_tiles, [&](const Tile& own) {
        return own.wall == tile.wall && own.colour == tile.colour
                   ? std::optional(std::abs(own.worth - tile.worth))
                   : std::nullopt;
    });
}

Art BoardArt::piece(const Piece& piece) const {
    return nearestArt(m_pieces, [&](const Piece& own) -> std::optional<int> {
        if (own.kind != piece.kind || own.direction != piece.direction)
            return std::nullopt;
        if (piece.kind == PieceKind::Start)
            return own.colour == piece.colour ? 0 : 1;
        return own.colour == piece.colour ? std::optional(std::abs(own.amount - piece.amount)) : std::nullopt;
    });
}

} // namespace tricade::interloper
