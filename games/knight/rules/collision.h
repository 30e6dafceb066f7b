#pragma once

#include "games/knight/rules/state.h"

namespace tricade::knight {

/// Moves boxes through a level without ever letting one into a wall. No move may be longer than a cell.
class Collider {
public:
    /// `crate` is the one that moves, if it is a crate. Knights and walking enemies then stop it too.
    Collider(const State& state, const Level& level, const Crate* crate = nullptr)
        : m_state(state), m_level(level), m_crate(crate) {}

    /// By a wall, a slope, a shut door, a block or a crate.
    bool blocks(const Box& box) const;
    /// Whether there is a wall on that side to slide down: not ice, a door or the edge of the map.
    bool hasGrip(const Box& box, int side, Length within) const;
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

    /// How far the platform takes what stood on it a tick ago.
    Vec ride(const Box& box, int platform) const;

    /// The nearest feet at or above these where a body of that size is free.
    Vec freePlace(Vec feet, Vec size) const;
    static constexpr int placesTried = 64;
    static constexpr Length riseBetweenPlaces = cellSide / 4;

private:
    bool hitsABody(const Box& box) const;

    const State& m_state;
    const Level& m_level;
    const Crate* m_crate;
};

} // namespace tricade::knight
