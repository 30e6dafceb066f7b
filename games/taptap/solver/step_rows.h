#pragma once

#include "games/taptap/content/timing.h"

#include <bit>
#include <span>

namespace tricade::taptap {

/// The steps that fall on one tick.
struct StepRow {
    Ticks tick = 0;
    double seconds = 0;
    /// A bit for each lane.
    unsigned lanes = 0;
    /// Where the longest of its holds and rolls ends.
    std::optional<Ticks> holdEnd;

    /// A bit for each lane that an earlier hold or roll still keeps a foot on.
    unsigned held = 0;

    int firstLane() const { return std::countr_zero(lanes); }
    bool isJump() const { return std::popcount(lanes) > 1; }
};

/// Those that are judged, in order.
std::vector<StepRow> stepRowsOf(std::span<const Note> notes, const Timing& timing);

} // namespace tricade::taptap
