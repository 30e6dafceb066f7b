#pragma once

#include "games/knight/scene/knight_art.h"

// The pictures that resources/sources/knight/make_toys.py writes, and the toys that are made of them.
namespace tricade::knight {

/// Not for gold, which is the skin's.
Art keyArt(KeyColour colour);
Art lockArt(KeyColour colour);
QColor tintOf(KeyColour colour);
Art pickupArt(Ability ability);
/// What stands for the thing in the editor's palette; null if it is no toy.
Art iconOf(const Thing& toy);

/// How a toy is at the moment.
struct ToyState {
    /// As isOpen().
    bool isOpen = false;
    /// Of a timed switch's time, from 0 to 1.
    double timeLeft = 0;
    double seconds = 0;
    /// A timer is about to change it.
    bool warns = false;
};

/// Only what lies in `seen`. It draws nothing for a pick-up, or for what only the editor shows.
void drawToy(DrawList& list, const Thing& toy, const Box& seen, const ToyState& state);

/// Walls in it are left dry, so that they look as solid as they are.
void drawWater(DrawList& list, const Thing& water, const Box& seen, double seconds,
               const Terrain* terrain = nullptr);

/// What a warning leads up to; null if it is no leap, charge or shot.
Art warningArt(const EnemyState& next);

/// Whether it lies in a hidden area that has not been found.
bool isConcealed(const Snapshot& snapshot, Vec place);

} // namespace tricade::knight
