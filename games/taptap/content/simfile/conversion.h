#pragma once

#include "games/taptap/content/song.h"

namespace tricade::taptap {

/// The song with one timing for all its charts, as an .sm file needs: theirs if they all agree, and else
/// the song's.
Song withSharedTiming(Song song);

} // namespace tricade::taptap
