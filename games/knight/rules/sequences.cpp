#include "games/knight/rules/world.h"

namespace tricade::knight {
namespace {

/// So that the press which carried her into a sequence does not also skip it.
constexpr Ticks unskippableTicks = 30;

void walkKnights(World& world, const SequenceStep& step, Ticks age) {
    // She runs for as long as the distance takes, and stands for the rest of the step.
    Controls controls;
    if (step.kind == SequenceStep::Kind::Move &&
        age * tuningOf(world.level).run < std::abs(step.offset.x()) * cellSide)
        controls.set(step.offset.x() > 0 ? Button::Right : Button::Left, true);
    for (Knight& knight : world.state.playing()) {
        if (!knight.isAlive() || knight.feet.y > world.level.terrain.bounds().bottom)
            continue;
        // The clock stands still, and so do the platforms.
        knight.platform = -1;
        moveKnight(world, knight, controls);
        chooseStance(world, knight);
    }
}

/// False once it is over.
bool playSequenceTick(World& world) {
    PlayingSequence& playing = *world.state.sequence;
    const QList<SequenceStep>& steps = world.level.things[playing.thing].steps;
    if (playing.step >= steps.size())
        return false;
    const SequenceStep& step = steps[playing.step];
    const Ticks left = std::max(1, ticksIn(step.seconds) - playing.age);
    if (step.kind == SequenceStep::Kind::Camera) {
        const Vec gap = Vec{step.offset.x() * cellSide, step.offset.y() * cellSide} - playing.look;
        playing.look = playing.look + Vec{gap.x / left, gap.y / left};
    }
    walkKnights(world, step, playing.age++);
    if (left == 1) {
        ++playing.step;
        playing.age = 0;
    }
    return true;
}

} // namespace

const SequenceStep* stepBeingPlayed(const State& state, const Level& level) {
    if (!state.sequence)
        return nullptr;
    const QList<SequenceStep>& steps = level.things[state.sequence->thing].steps;
    return state.sequence->step < steps.size() ? &steps[state.sequence->step] : nullptr;
}

void stepSequence(World& world, bool skip) {
    State& state = world.state;
    state.scroll = 0;
    skip = skip && (state.sequence->step > 0 || state.sequence->age >= unskippableTicks);
    // Skipping plays the rest unseen, so it ends in the same place.
    bool goesOn = playSequenceTick(world);
    while (goesOn && skip)
        goesOn = playSequenceTick(world);
    if (!goesOn)
        setOffTargets(world, std::exchange(state.sequence, std::nullopt)->thing);
}

} // namespace tricade::knight
