#pragma once

#include "games/knight/rules/state.h"

namespace tricade::knight {

/// What water, wind and the ground do to a body. Speeds are lengths a tick.
struct Surroundings {
    /// Its middle is under water.
    bool inWater = false;
    /// And its top is not.
    bool atSurface = false;
    bool onIce = false;
    Length belt = 0;
    Vec wind;
};

Surroundings surroundingsOf(const State& state, const Level& level, const Box& body, bool grounded);

} // namespace tricade::knight
