#pragma once

#include "games/interloper/rules/game.h"

#include <span>

class QPainter;

/// What the editor can draw over a map. The painter's unit is a cell, and only `cells` need be drawn.
namespace tricade::interloper {

/// Shades what red mobs see within a line, and green within dots. With the pointer on a mob, only what it
/// sees.
void paintSight(QPainter& painter, const Puzzle& puzzle, QRect cells, std::optional<QPoint> pointer);
/// Marks every liberty, and gives each group their number.
void paintLiberties(QPainter& painter, const Puzzle& puzzle, QRect cells);
/// Gives each cell what its tile and whoever stands on it hold together.
void paintEnergy(QPainter& painter, const Board& board, QRect cells);
/// A line through the stops of those moves, which are numbered.
void paintTrail(QPainter& painter, Game game, std::span<const Move> moves);
void paintIdle(QPainter& painter, std::span<const QPoint> cells);
QString energyTotalText(const Board& board, Colour side);

} // namespace tricade::interloper
