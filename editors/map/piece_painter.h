#pragma once

#include "games/interloper/content/map_pieces.h"

#include <QImage>

#include <map>

class QPainter;

namespace tricade::interloper {

/// A square of that many pixels.
QImage piecePicture(const Piece& piece, int side);

/// Draws the objects of a map as the pieces that they are.
class PiecePainter {
public:
    /// In the map's pixels. False for an object that is no piece.
    bool paint(QPainter& painter, const tilemap::Map& map, const tilemap::MapObject& object);

private:
    /// By the piece and the width in pixels.
    std::map<std::tuple<PieceKind, Colour, int, Direction, int>, QImage> m_pictures;
};

} // namespace tricade::interloper
