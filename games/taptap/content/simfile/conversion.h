#pragma once

#include "games/taptap/content/song.h"

namespace tricade::taptap {

/// The song with one timing for all its charts, as an .sm file needs: that of its first dance-single chart.
Song withSharedTiming(Song song);

} // namespace tricade::taptap
