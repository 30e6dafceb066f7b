#pragma once

#include "games/knight/rules/state.h"

namespace tricade::knight {

/// Moves boxes through a level without ever letting one into a wall. No move may be longer than a cell.
class Collider {
public:
    Collider(const State& state, const Level& level) : m_state(state), m_level(level) {}

    /// By a wall, a slope or a shut door.
    bool blocks(const Box& box) const;
    /// How much of a move along one axis is free.
    Vec sweep(const Box& box, Vec move) const;

    struct Drop {
        Length distance = 0;
        bool landed = false;
        /// The moving platform landed on, or -1.
        int platform = -1;
    };
    /// Falls at most that far; ledges and moving platforms stop it too.
    Drop drop(const Box& box, Length most) const;

    /// A move sideways that follows slopes, and steps onto anything no higher than `stepUp`.
    Vec walk(const Box& box, Length sideways, Length stepUp, bool grounded) const;

    /// The nearest feet at or above these where a body of that size is free.
    Vec freePlace(Vec feet, Vec size) const;
    static constexpr int placesTried = 64;
    static constexpr Length riseBetweenPlaces = cellSide / 4;

private:
    const State& m_state;
    const Level& m_level;
};

} // namespace tricade::knight
