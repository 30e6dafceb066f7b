#pragma once

#include "games/core/problem.h"
#include "games/taptap/content/song.h"
#include "games/taptap/content/timing.h"

#include <span>

namespace tricade::taptap {

enum class Foot : std::uint8_t { Left, Right };

struct Footfall {
    Ticks tick = 0;
    int lane = 0;
    Foot foot = Foot::Left;
    /// The foot that has just stepped must hurry to another arrow, because the other could only get there
    /// by turning the dancer's back to the screen.
    bool doubleStep = false;
    /// It reaches over to the other foot's side.
    bool crossover = false;
};

/// The easiest way to dance the steps of a single, in their order. A third arrow in a row gets no foot.
std::vector<Footfall> assignFeet(std::span<const Note> notes, const Timing& timing);

/// The forced double steps of every chart, for the problem list.
Problems findDoubleSteps(const Song& song);

} // namespace tricade::taptap
