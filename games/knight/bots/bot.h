#pragma once

#include "games/knight/bots/pathfinder.h"

namespace tricade::knight {

/// The limits of a model player. They are guesses, and were not measured on people.
struct Limits {
    /// The standard deviation of a press from its moment.
    double errorMillis = 0;
    /// How long something new takes to be noticed, and a blow to be got over.
    Ticks reaction = 0;
};

/// A jump that there was no walking round.
struct TimedJump {
    Vec takeOff;
    /// How long it could have been begun for, and still have been made.
    Ticks window = 0;
    /// What it took besides the jump.
    Abilities with;
};

struct BotRun {
    bool won = false;
    /// With every try from a checkpoint.
    Ticks ticks = 0;
    /// Where she lost a heart, ran out of time or gave up.
    std::vector<Vec> failures;
    std::vector<TimedJump> jumps;
};

/// Out of hearts, a bot goes on from its checkpoint this often.
inline constexpr int mostContinues = 3;

/// One run by the real rules. The pathfinder learns from it.
BotRun playAsBot(const Level& level, const Imagination& imagination, Pathfinder& pathfinder, Limits limits,
                 std::uint64_t seed);

} // namespace tricade::knight
