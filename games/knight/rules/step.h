#pragma once

#include "games/knight/rules/state.h"

namespace tricade::knight {

struct StartOptions {
    std::uint64_t seed = 1;
    int players = 1;
    /// The object id of the checkpoint to start from.
    std::optional<int> checkpoint;
    /// Feet; for an editor's test from the cursor.
    std::optional<Vec> at;
};

State startState(const Level& level, const StartOptions& options = {});

/// One tick. It depends on nothing but its arguments.
void step(State& state, const Level& level, const AllControls& controls, Events* events = nullptr);

bool isDoorOpen(const State& state, const Level& level, int door);
bool hasCrumbled(const State& state, QPoint cell);

} // namespace tricade::knight
