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
    /// From other levels.
    Abilities brought;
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

/// Whether any enemy is awake that is not inert.
inline bool hasLiveEnemies(const State& state, const Level& level) {
    return std::ranges::any_of(
        state.enemies, [&](const Enemy& enemy) { return !level.species[enemy.species].kind.isInert(); });
}

Box platformBox(const State& state, const Thing& platform);
/// How far it went in the last tick.
Vec platformStep(const State& state, const Thing& platform);
/// The part of a button or plate that is stepped on.
Box treadOf(const Thing& button);
bool hasCrumbled(const State& state, QPoint cell);
/// The object ids of the things of that kind which have been taken or found.
QList<int> idsUsed(const State& state, const Level& level, ThingKind kind);
/// Null outside a sequence.
const SequenceStep* stepBeingPlayed(const State& state, const Level& level);

} // namespace tricade::knight
