#pragma once

#include "games/taptap/solver/step_rows.h"

#include <array>

// What it costs a dancer to take a row of a single. The check of the feet and the drafts share it.
namespace tricade::taptap {

/// With this long between two steps, either foot has time for the second.
inline constexpr double leisureSeconds = 0.5;
inline constexpr int doubleStepCost = 60;
/// Whatever costs this much is awkward: a foot switch, a double step, a spin, or leaving a hold.
inline constexpr int leastAwkwardCost = 8;

struct FootRow {
    Ticks tick = 0;
    int lane = 0;
    /// The second lane of a jump, or -1.
    int other = -1;
    /// A bit for each lane that is still held.
    unsigned held = 0;
    bool hurried = false;
};

/// A third arrow in the row is left out.
FootRow footRowOf(const StepRow& row, double secondsSinceLast);

/// Where the feet are, and which moved last. The left foot is 0.
struct Stance {
    static constexpr int count = padLanes * padLanes * 3;
    static constexpr int both = 2;

    std::array<int, 2> lanes{0, 3};
    int moved = both;

    static Stance at(int index) { return {{index / 12, index / 3 % padLanes}, index % 3}; }
    int index() const { return lanes[0] * 12 + lanes[1] * 3 + moved; }
    bool isCrossed() const { return lanes[0] == 3 || lanes[1] == 0; }
    bool isBackwards() const { return lanes[0] == 3 && lanes[1] == 0; }
};

bool isDoubleStep(const Stance& from, int foot, const FootRow& row);
/// The stance after `foot` takes the row's first arrow, and what that costs.
std::pair<Stance, int> stepped(const Stance& from, int foot, const FootRow& row);

} // namespace tricade::taptap
