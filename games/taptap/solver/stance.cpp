#include "games/taptap/solver/stance.h"

namespace tricade::taptap {
namespace {

bool isPinned(const Stance& stance, int foot, const FootRow& row) {
    return (row.held & 1U << static_cast<unsigned>(stance.lanes[foot])) != 0;
}

} // namespace

FootRow footRowOf(const StepRow& row, double secondsSinceLast) {
    return {row.tick, row.firstLane(), row.isJump() ? std::countr_zero(row.lanes & (row.lanes - 1)) : -1,
            row.held, secondsSinceLast < leisureSeconds};
}

bool isDoubleStep(const Stance& from, int foot, const FootRow& row) {
    return row.other < 0 && row.hurried && from.moved == foot && from.lanes[foot] != row.lane &&
           !isPinned(from, 1 - foot, row);
}

std::pair<Stance, int> stepped(const Stance& from, int foot, const FootRow& row) {
    Stance to = from;
    to.lanes[foot] = row.lane;
    to.moved = row.other < 0 ? foot : Stance::both;
    if (row.other >= 0)
        to.lanes[1 - foot] = row.other;
    int cost = to.isCrossed() ? 3 : 0;
    const bool spins = row.other < 0 && from.isCrossed() && to.isCrossed() && from.lanes != to.lanes;
    if (to.isBackwards() || spins)
        cost += 4 * doubleStepCost;
    if (row.other >= 0)
        return {to, cost};
    if (to.lanes[0] == to.lanes[1])
        cost += from.moved == 1 - foot ? doubleStepCost / 2 : leastAwkwardCost;
    if (isPinned(from, foot, row))
        cost += 8 * doubleStepCost;
    if (from.moved == foot && from.lanes[foot] != row.lane)
        cost += isDoubleStep(from, foot, row) ? doubleStepCost : 2;
    return {to, cost};
}

} // namespace tricade::taptap
