#pragma once

#include "tests/knight/sketch.h"

namespace tricade::knight {

/// A small level that cannot be won without one move or toy.
struct ToyLevel {
    QString name;
    Sketch sketch;
    /// The same without that move or toy.
    Sketch without;
};

std::vector<ToyLevel> toyLevels();

/// A floor with a gap of that many cells from column 20, and one heart.
Sketch gapSketch(int cells);

/// Two minutes of running: gaps, steps, spikes, ferries and enemies, with a checkpoint every 100 cells.
Sketch marathonSketch();

} // namespace tricade::knight
