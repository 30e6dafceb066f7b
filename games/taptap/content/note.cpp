#include "games/taptap/content/note.h"

#include <array>

namespace tricade::taptap {

std::vector<bool> interruptedHolds(const Notes& notes) {
    std::vector<bool> interrupted(notes.size());
    std::array<std::optional<std::size_t>, mostLanes> previous;
    for (std::size_t index = 0; index < notes.size(); ++index) {
        const Note& note = notes[index];
        if (!isPlayed(note))
            continue;
        auto& before = previous[note.lane];
        if (before && notes[*before].tick < note.tick && note.tick < notes[*before].lastTick())
            interrupted[*before] = true;
        before = index;
    }
    return interrupted;
}

} // namespace tricade::taptap
