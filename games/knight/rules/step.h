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

/// Also whether a block is gone, wind or water is off, and a conveyor runs backwards.
inline bool isOpen(const State& state, const Level& level, int thing) {
    return state.used[thing] != level.things[thing].startsOpen;
}

/// For a thing that isFixedSolid().
inline bool isInTheWay(const State& state, const Level& level, int thing) {
    return level.things[thing].kind == ThingKind::Conveyor || !isOpen(state, level, thing);
}

Box platformBox(const State& state, const Thing& platform);
/// How far it went in the last tick.
Vec platformStep(const State& state, const Thing& platform);
/// The part of a button or plate that is stepped on.
Box treadOf(const Thing& button);
bool hasCrumbled(const State& state, QPoint cell);

} // namespace tricade::knight
