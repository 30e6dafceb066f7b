#pragma once

#include "games/interloper/rules/rules.h"
#include "games/interloper/rules/turn_report.h"

#include <algorithm>

namespace tricade::interloper {

struct Move {
    QPoint to;
    /// Nothing for the default aim.
    std::optional<Direction> aim;

    bool operator==(const Move&) const = default;
};

/// Up to four directions, in order.
class Sides {
public:
    void append(Direction side) { m_sides[m_count++] = side; }
    int size() const { return m_count; }
    bool isEmpty() const { return m_count == 0; }
    bool contains(Direction side) const { return std::find(begin(), end(), side) != end(); }
    Direction operator[](int index) const { return m_sides[index]; }
    const Direction* begin() const { return m_sides.data(); }
    const Direction* end() const { return m_sides.data() + m_count; }

private:
    std::array<Direction, 4> m_sides{};
    std::uint8_t m_count = 0;
};

/// A cell that the player may pick, and what follows there.
struct Destination {
    QPoint cell;
    Exchange exchange = Exchange::None;
    /// The sides that the player may aim at, clockwise from north; empty if nothing is fired.
    Sides aims;
    /// The sides that shots can go to, as the rules prefer them.
    Sides open;
    /// Which way the block on it is pushed.
    std::optional<Direction> push;

    std::optional<Direction> defaultAim() const {
        return open.isEmpty() ? std::nullopt : std::optional(open[0]);
    }
};

/// Replaces the list. Nearest first, and then the pushes; staying put is one of them if it is legal.
void findDestinations(const Board& board, const Rules& rules, std::vector<Destination>& found);

/// The walk, the exchange and the shots. `aim` must be one of the destination's, if it has any.
void movePlayer(Board& board, const Rules& rules, const Destination& destination,
                std::optional<Direction> aim, TurnReport* report = nullptr);

} // namespace tricade::interloper
