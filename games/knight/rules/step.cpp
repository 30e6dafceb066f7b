#include "games/knight/rules/step.h"

#include "games/knight/rules/collision.h"
#include "games/knight/rules/world.h"

namespace tricade::knight {
namespace {

void notePositions(State& state) {
    state.cameraWas = state.camera;
    for (Knight& knight : state.knights)
        knight.was = knight.feet;
    for (Enemy& enemy : state.enemies)
        enemy.was = enemy.feet;
    for (Crate& crate : state.crates)
        crate.was = crate.feet;
}

void judge(State& state, const Settings& settings) {
    if (state.outcome != Outcome::Playing)
        return;
    if (state.hearts() == 0) {
        state.outcome = Outcome::Lost;
    } else if ((settings.goal == Goal::Score && state.score() >= settings.goalScore) ||
               (settings.goal == Goal::Boss && state.bossBeaten && !state.sequence)) {
        state.outcome = Outcome::Won;
    } else if (settings.timeLimit > 0 && state.clock >= settings.timeLimit) {
        const bool enough = settings.goalScore == 0 || state.score() >= settings.goalScore;
        state.outcome = settings.goal == Goal::Survive && enough ? Outcome::Won : Outcome::Lost;
    }
}

void stepWorld(World& world, const AllControls& controls) {
    State& state = world.state;
    ++state.clock;
    chooseScroll(world);
    stepLifts(world);
    stepCrates(world);
    for (int player = 0; player < state.players; ++player) {
        if (Knight& knight = state.knights[player]; knight.isAlive()) {
            moveKnight(world, knight, controls[player]);
            touchThings(world, knight);
            touchHazards(world, knight);
        }
    }
    moveCamera(world);
    stepWires(world);
    stepCrumbles(world);
    wakeSleepers(world);
    stepSpawners(world);
    stepEnemies(world);
    stepShots(world);
    for (int player = 0; player < state.players; ++player) {
        Knight& knight = state.knights[player];
        // Before the fight, so that it uses the frame that will be drawn.
        chooseStance(world, knight);
        if (knight.isAlive())
            fight(world, player);
        if (knight.stunLeft == stunTicks)
            chooseStance(world, knight);
    }
    clearEnemies(world);
}

/// One who starts part of the way through has the moves whose pick-ups lie nearer to the start than she is.
void grantEarlierMoves(State& state, const Level& level, Vec feet) {
    for (const Thing& thing : level.things) {
        if (thing.kind == ThingKind::Pickup &&
            lengthOf(feetOf(thing.box) - level.start) < lengthOf(feet - level.start))
            state.granted.add(thing.grants);
    }
}

} // namespace

const Knight& World::nearestKnight(Vec to) const {
    const auto& [first, second] = state.knights;
    if (!second.isAlive())
        return first;
    return first.isAlive() && lengthOf(first.feet - to) <= lengthOf(second.feet - to) ? first : second;
}

State startState(const Level& level, const StartOptions& options) {
    State state{.seed = options.seed, .random = Random(options.seed), .players = options.players};
    World world{state, level};
    state.used.resize(level.things.size());
    state.granted = level.settings.granted;
    state.granted.addAll(options.brought);
    Vec start = options.at.value_or(level.start);
    for (int index = 0; const Thing& thing : level.things) {
        if (thing.kind == ThingKind::Checkpoint && thing.objectId == options.checkpoint) {
            state.checkpoint = index;
            start = feetOf(thing.box);
            state.granted.addAll(thing.moves);
        }
        ++index;
    }
    grantEarlierMoves(state, level, start);
    state.gates.resize(level.gates.size());
    placeLifts(world);
    placeCrates(world);
    for (Knight& knight : state.playing()) {
        knight.hearts = level.settings.hearts;
        placeKnight(world, knight, start);
    }
    if (Knight& second = state.knights[1]; second.isAlive())
        placeKnight(world, second,
                    second.feet + Collider(state, level).sweep(second.box(), {-cellSide * 3 / 4, 0}));
    snapCamera(world);
    for (const int spawner : level.edgeSpawners) {
        if (!level.things[spawner].isWired)
            startSpawner(world, spawner);
    }
    wakeSleepers(world);
    return state;
}

void step(State& state, const Level& level, const AllControls& controls, Events* events) {
    if (state.outcome != Outcome::Playing)
        return;
    World world{state, level, events};
    ++state.tick;
    state.begun = state.begun || controls[0].pressedAny() || controls[1].pressedAny();
    notePositions(state);
    if (state.freeze > 0) {
        --state.freeze;
        for (int player = 0; player < state.players; ++player)
            rememberPresses(state.knights[player], controls[player]);
    } else if (state.sequence) {
        stepSequence(world, controls[0].pressed(Button::Attack) || controls[1].pressed(Button::Attack));
        moveCamera(world);
    } else {
        stepWorld(world, controls);
    }
    judge(state, level.settings);
}

} // namespace tricade::knight
