#pragma once

#include "games/core/json.h"
#include "games/taptap/solver/stance.h"

namespace tricade::taptap {

/// What was counted in people's charts by resources/sources/drafting/habits.py.
class Habits {
public:
    explicit Habits(const JsonFields& counts);

    /// How often people go on to that lane when it is `foot`'s turn. `before` is where the other foot came
    /// from, and the lane that it stands on is a repeat.
    double arrowShare(const Stance& stance, int foot, int before, double gapSeconds, int lane) const;
    double jumpShare(const Stance& landing) const {
        return m_jumps[landing.lanes[0] * padLanes + landing.lanes[1]];
    }
    /// The log-odds of a hold, by the time to the next row.
    double holdOdds(double gapSeconds) const;
    /// The log-odds of a jump, by the time to the nearest row.
    double jumpOdds(double gapSeconds) const;
    const std::vector<float>& meterWeights() const { return m_meter; }

private:
    std::vector<float> m_arrows;
    std::vector<float> m_jumps;
    std::vector<float> m_holdByGap;
    std::vector<float> m_jumpByGap;
    std::vector<float> m_meter;
};

/// Left for right.
constexpr int flippedLane(int lane) {
    return lane == 0 || lane == padLanes - 1 ? padLanes - 1 - lane : lane;
}

} // namespace tricade::taptap
