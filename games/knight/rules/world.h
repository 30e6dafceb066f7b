#pragma once

#include "games/knight/rules/step.h"

// The parts of a tick, for the rules' own files. step.cpp gives their order.
namespace tricade::knight {

struct World {
    State& state;
    const Level& level;
    Events* events = nullptr;

    void tell(Event::Kind kind, Vec at, int points = 0) const {
        if (events)
            events->push_back({kind, at, points});
    }
    const EnemyKind& kindOf(const Enemy& enemy) const { return level.species[enemy.species].kind; }
    const EnemyState& stateOf(const Enemy& enemy) const { return kindOf(enemy).states[enemy.state]; }
    const Knight& nearestKnight(Vec to) const;
    /// Where the last checkpoint stands, or else the start.
    Vec returnPoint() const {
        return state.checkpoint < 0 ? level.start : feetOf(level.things[state.checkpoint].box);
    }
};

// knight_motion.cpp
void moveKnight(World& world, Knight& knight, Controls controls);
void rememberPresses(Knight& knight, Controls controls);
void chooseStance(World& world, Knight& knight);

// enemy_movement.cpp
void moveEnemy(World& world, Enemy& enemy);

// enemies.cpp
/// Null if there are too many already. It stays valid until the next is added.
Enemy* addEnemy(World& world, int species, Vec feet, int facing, int origin);
void wakeSleepers(World& world);
void stepEnemies(World& world);
void stepShots(World& world);
/// Removes the beaten, and those left far behind.
void clearEnemies(World& world);

// spawners.cpp
void startSpawner(World& world, int spawner);
void stepSpawners(World& world);

// combat.cpp
void fight(World& world, int player);
/// Takes hearts and a point, and stuns. `away` is the way she is thrown.
void hurtKnight(World& world, Knight& knight, int damage, int away);

// things.cpp
void touchThings(World& world, Knight& knight);
void touchHazards(World& world, Knight& knight);
void stepCrumbles(World& world);
void placeKnight(World& world, Knight& knight, Vec feet);

// wires.cpp
/// Tells what the thing is wired to that it has come on, or gone off.
void setOffTargets(World& world, int thing, bool on = true);
void setOff(World& world, int thing, bool on = true);
void setDoor(World& world, int door, bool open);
void strikeLever(World& world, int lever);
/// Buttons, plates, timers, gates, and the doors that wait to shut.
void stepWires(World& world);

// lifts.cpp
void placeLifts(World& world);
void stepLifts(World& world);

// crates.cpp
void placeCrates(World& world);
void stepCrates(World& world);
/// Pushes the crate that the box stands against on that side, and gives how far it went.
Length pushCrate(World& world, const Box& pusher, int side);

// sequences.cpp
void stepSequence(World& world, bool skip);

// camera.cpp
void chooseScroll(World& world);
void moveCamera(World& world);
void snapCamera(World& world);

} // namespace tricade::knight
