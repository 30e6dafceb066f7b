#include "editors/chart/analysis/habits.h"

#include "editors/chart/analysis/network.h"

#include <algorithm>

namespace tricade::taptap {
namespace {

// In seconds, as in habits.py.
constexpr std::array gapEdges{0.13, 0.19, 0.27, 0.38, 0.54, 0.76, 1.1};
constexpr double quickGap = 0.27;

std::size_t gapClassOf(double seconds) {
    return std::ranges::upper_bound(gapEdges, seconds) - gapEdges.begin();
}

} // namespace

Habits::Habits(const JsonFields& counts)
    : m_arrows(readFloats(counts, "arrows")), m_jumps(readFloats(counts, "jumps")),
      m_holdByGap(readFloats(counts, "hold_by_gap")), m_jumpByGap(readFloats(counts, "jump_by_gap")),
      m_meter(readFloats(counts, "meter")) {}

double Habits::arrowShare(const Stance& stance, int foot, int before, double gapSeconds, int lane) const {
    int index = gapSeconds < quickGap ? 1 : 0;
    for (const int each : {before, stance.lanes[foot], stance.lanes[1 - foot], lane})
        index = index * padLanes + (foot == 0 ? each : flippedLane(each));
    return m_arrows[index];
}

double Habits::holdOdds(double gapSeconds) const {
    return m_holdByGap[gapClassOf(gapSeconds)];
}

double Habits::jumpOdds(double gapSeconds) const {
    return m_jumpByGap[gapClassOf(gapSeconds)];
}

} // namespace tricade::taptap
