#pragma once

#include "games/interloper/rules.h"
#include "games/interloper/turn_report.h"

#include <QVarLengthArray>

namespace tricade::interloper {

struct Move {
    QPoint to;
    /// Nothing for the default aim.
    std::optional<Direction> aim;

    bool operator==(const Move&) const = default;
};

/// A cell that the player may pick, and what follows there.
struct Destination {
    QPoint cell;
    Exchange exchange = Exchange::None;
    /// Where the shot may go, clockwise from north; empty if nothing is fired.
    QVarLengthArray<Direction, 4> aims;
    std::optional<Direction> defaultAim;
};

/// Nearest first; staying put is one of them if it is legal.
std::vector<Destination> destinations(const Board& board, const Rules& rules);

/// The shortest way to one of those, with both ends.
std::vector<QPoint> pathTo(const Board& board, const Rules& rules, QPoint cell);

/// The walk, the exchange and the shot. `aim` must be one of the destination's, if it has any.
std::optional<Shot> movePlayer(Board& board, const Destination& destination, std::optional<Direction> aim);

} // namespace tricade::interloper
