#pragma once

#include "games/project/profile.h"
#include "games/taptap/menu/song_cache.h"

namespace tricade::taptap {

/// Version 0.1 filed a score under its notes' times, and now it goes under the steps. This moves the old
/// tables whose songs are in the library. With `searches` it also goes by each table's replay, and tries the
/// offsets that its song may have had then. True if any moved.
bool carryOverScores(Profile& profile, const SongEntries& library, bool searches);

} // namespace tricade::taptap
