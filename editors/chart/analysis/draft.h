#pragma once

#include "editors/chart/analysis/rhythm.h"
#include "games/taptap/content/song.h"

namespace tricade::taptap {

/// Steps on the heaviest beats, for feet that alternate and never cross.
Notes draftNotes(const std::vector<Beat>& rhythm, const Timing& timing, Difficulty difficulty,
                 std::uint64_t seed);

/// One of each difficulty from Beginner to Challenge, with its meter.
std::vector<Chart> draftCharts(const AudioFeatures& features, const Timing& timing, std::uint64_t seed);

/// Those charts, the timing and a preview point. It has neither title nor music yet.
Song draftSong(const AudioFeatures& features, const TimingData& timing, std::uint64_t seed);

} // namespace tricade::taptap
