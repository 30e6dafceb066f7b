#pragma once

#include "games/engine/draw/draw_list.h"
#include "games/interloper/scene/look.h"
#include "games/interloper/scene/move_chooser.h"
#include "games/interloper/scene/turn_animation.h"

namespace tricade::interloper {

/// Behind badges and lines, so that they show on any tile.
inline constexpr QColor markShadow{0x10, 0x15, 0x1B};

class BoardArt;

/// Tells the two players of a race apart.
QColor seatColour(int seat);

/// Where the board lies in the view, and how it is drawn there.
class BoardView {
public:
    /// Cells are as large as lets the board fit `area`, within limits; beyond them a camera follows.
    BoardView(QSize board, const QRectF& area, double smallestCell, double largestCell);

    /// With no camera: the board's corner is at (0, 0), and only `area` is drawn.
    BoardView(QSize board, const QRectF& area, double side) : m_board(board), m_area(area), m_side(side) {}

    /// From now on the map's own pictures stand in for ours. It must outlive the view.
    void setArt(const BoardArt* art) { m_art = art; }

    double cellSide() const { return m_side; }
    /// The part of `area` that the board covers.
    QRectF shownArea() const;
    QRect visibleCells() const;
    /// `place` is in cells, and may lie between them.
    QRectF areaOf(QPointF place) const { return {m_origin + place * m_side, QSizeF(m_side, m_side)}; }
    /// Nothing for a point off the board.
    std::optional<QPoint> cellAt(QPointF point) const;

    /// Moves the camera `share` of the way to where it shows `place` best. False once it is there.
    bool follow(QPointF place, double share = 1);

    /// With the devices on them.
    void drawTiles(DrawList& list, const Look& look, const Board& board, const Goal& goal,
                   const Rules& rules) const;
    /// The part of drawTiles that marks the goal.
    void drawGoal(DrawList& list, const Look& look, const Board& board, const Goal& goal) const;
    void drawChoices(DrawList& list, const Look& look, const Game& game) const;
    /// And the blocks. `time` makes the mobs that are awake fidget.
    void drawMobs(DrawList& list, const Look& look, const BoardPose& pose, const Rules& rules,
                  double time) const;
    /// Tiles, mobs and players, at rest.
    void drawStill(DrawList& list, const Look& look, const Game& game) const;
    void drawPlayer(DrawList& list, const Look& look, const BoardPose& pose, double opacity = 1) const;
    /// In a race, each player's number. It goes over the cursor.
    void drawSeats(DrawList& list, const BoardPose& pose) const;
    /// The path, the cursor, and the shot's direction, colour and effect.
    void drawPreview(DrawList& list, const Look& look, const MoveChooser& chooser, double time) const;

    void drawMob(DrawList& list, const Look& look, Colour colour, int size, const QRectF& area,
                 const SpriteStyle& style) const;
    /// `corner` is in fractions of the cell.
    void drawBadge(DrawList& list, const QString& text, QPointF place, QPointF corner, const QColor& ground,
                   const QColor& ink) const;

private:
    Art artOf(const Look& look, const Piece& piece) const;
    void drawDevices(DrawList& list, const Look& look, const Board& board, const Rules& rules) const;
    void drawRing(DrawList& list, const Look& look, const Player& player, QPointF place, double opacity,
                  bool isRace) const;
    void drawTile(DrawList& list, const Look& look, QPoint cell, const Tile& tile) const;
    /// Over a map's own picture: the shape and colour by which the two sides are told apart. `corner` is in
    /// fractions of the cell.
    void drawMark(DrawList& list, const Look& look, Colour colour, const QRectF& area, QPointF corner,
                  double opacity = 1) const;
    void drawShot(DrawList& list, const Look& look, QPoint from, const Shot& shot) const;

    const BoardArt* m_art = nullptr;
    QSize m_board;
    QRectF m_area;
    double m_side;
    QPointF m_origin;
};

} // namespace tricade::interloper
