#pragma once

#include "games/taptap/scene/session_setup.h"

namespace tricade::bench {

/// Eight notes a second, with a hold and a mine in every sixteen.
inline taptap::SessionSetup longSong(int notes, const taptap::Options& options, const QString& music = {}) {
    using namespace taptap;
    Song song{.details = {.music = music}, .timing = {.bpms = {{0, 120}}}, .charts = {{}}};
    for (int index = 0; index < notes; ++index) {
        Note note{ticksPerMeasure + index * 12, index * 7 % 11 % padLanes,
                  index % 16 == 8 ? NoteType::Mine : NoteType::Tap};
        if (index % 16 == 0)
            note = {note.tick, note.lane, NoteType::Hold, note.tick + 9};
        song.charts[0].notes.push_back(note);
    }
    return {std::make_shared<const Song>(std::move(song)), ":/long.ssc", options};
}

} // namespace tricade::bench
