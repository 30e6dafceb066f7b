#include "editors/chart/analysis/carry.h"

namespace tricade::taptap {

std::vector<Carry> carriesIntoGaps(const Notes& notes, const Repeats& repeats) {
    // Going on with a passage keeps its patterns whole, so that needs less of a likeness than starting one.
    constexpr double bonusForGoingOn = 0.1;
    std::vector<bool> isWritten(repeats.measureCount());
    for (const Note& note : notes) {
        for (int measure = note.tick / ticksPerMeasure;
             measure <= note.lastTick() / ticksPerMeasure && measure < repeats.measureCount(); ++measure)
            isWritten[measure] = true;
    }
    std::vector<Carry> carries;
    for (int empty = 0; empty < repeats.measureCount(); ++empty) {
        const bool followsOne = !carries.empty() && carries.back().to + carries.back().count == empty;
        const int next = followsOne ? carries.back().from + carries.back().count : -1;
        std::pair best{repeats.leastLikeness(), -1};
        for (int written = 0; written < repeats.measureCount() && !isWritten[empty]; ++written) {
            if (isWritten[written])
                best = std::max(
                    best,
                    {repeats.likeness(empty, written) + (written == next ? bonusForGoingOn : 0), written});
        }
        if (best.second >= 0 && best.second == next)
            ++carries.back().count;
        else if (best.second >= 0)
            carries.push_back({best.second, empty});
    }
    return carries;
}

} // namespace tricade::taptap
