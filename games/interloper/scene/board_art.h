#pragma once

#include "games/interloper/content/map_puzzle.h"
#include "games/tilemap/images/sprite_art.h"

#include <QHash>
#include <QSet>

namespace tricade::interloper {

/// What a Tiled map brings to the look of its puzzle: its own tiles, pieces, decoration and background.
/// Whatever gives a null picture is drawn with ours.
class BoardArt {
public:
    /// Its layers, in three groups.
    enum class Depth { Ground, AboveGround, AbovePieces };

    explicit BoardArt(const tilemap::Map& map);

    const tilemap::Properties& properties() const { return m_art.map().properties; }
    std::optional<QColor> background() const;
    /// False for a map of nothing but our own tiles.
    bool hasOwnLook() const { return m_hasOwnLook; }

    /// The board's first cell lies at `firstCell` in the view, of which `area` is seen. What the play has
    /// changed is left out.
    void draw(DrawList& list, Depth depth, const Board& board, const QRectF& firstCell, const QRectF& area,
              double seconds);

    /// Whether draw() has shown that cell as it is now.
    bool shows(QPoint cell, const Tile& tile) const;
    /// Whether the map has put one of our tiles there, and it is still as it was.
    bool showsOurs(QPoint cell, const Tile& tile) const;
    /// Whether a blank there shows what is behind it: the map has put no ground there, or its own ground is
    /// gone and it has no blank tile.
    bool isBare(QPoint cell) const;
    Art tile(const Tile& tile) const;
    /// That of the nearest amount in its colour. The player takes any start's.
    Art piece(const Piece& piece) const;

private:
    enum class Source : std::uint8_t { Nothing, Ours, Own };
    /// What a tile is in a layer, worked out before the first frame.
    struct Role {
        bool isGround = false;
        bool isLeftOut = false;
    };

    bool isOurs(tilemap::Gid gid);
    void noteLayer(const tilemap::Layer& layer);
    void noteTile(const Tile& ground, tilemap::Gid gid);
    void notePiece(const Piece& piece, tilemap::Gid gid);
    Depth depthOf(const tilemap::Layer& layer) const;

    tilemap::SpriteArt m_art;
    Board m_start;
    QPoint m_origin;
    std::vector<Source> m_cells;
    QHash<const tilemap::Tileset*, bool> m_ourTilesets;
    QHash<std::pair<const tilemap::Layer*, tilemap::Gid>, Role> m_roles;
    QSet<int> m_pieceIds;
    QList<std::pair<Tile, Art>> m_tiles;
    QList<std::pair<Piece, Art>> m_pieces;
    const tilemap::Layer* m_lastGround = nullptr;
    const tilemap::Layer* m_lastPieces = nullptr;
    bool m_hasOwnLook = false;
};

} // namespace tricade::interloper
