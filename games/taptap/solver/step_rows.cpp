#include "games/taptap/solver/step_rows.h"

#include <algorithm>
#include <array>

namespace tricade::taptap {

std::vector<StepRow> stepRowsOf(std::span<const Note> notes, const Timing& timing) {
    std::vector<StepRow> rows;
    std::array<Ticks, mostLanes> heldUntil{};
    heldUntil.fill(-1);
    for (const Note& note : notes) {
        if (!isStep(note.type) || !isPlayed(note) || !timing.isJudged(note.tick))
            continue;
        if (rows.empty() || rows.back().tick != note.tick) {
            rows.push_back({note.tick, timing.secondsAt(note.tick)});
            for (unsigned lane = 0; lane < mostLanes; ++lane)
                rows.back().held |= heldUntil[lane] >= note.tick ? 1U << lane : 0;
        }
        rows.back().lanes |= 1U << static_cast<unsigned>(note.lane);
        rows.back().holdEnd = std::max(rows.back().holdEnd, note.end);
        heldUntil[note.lane] = note.end.value_or(-1);
    }
    return rows;
}

} // namespace tricade::taptap
