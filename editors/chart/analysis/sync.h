#pragma once

#include "games/taptap/content/song.h"
#include "games/taptap/listening/audio_features.h"

namespace tricade::taptap {

/// Whether the steps are early by just the delay that a gapless player takes off the start of an MP3.
bool isSyncedToGaplessPlayback(const Notes& notes, const TimingData& timing, const AudioFeatures& music);

} // namespace tricade::taptap
