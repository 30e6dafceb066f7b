#pragma once

#include "editors/common/version_difference.h"
#include "games/taptap/content/song.h"

namespace tricade::taptap {

VersionDifference compareSongs(const Song& earlier, const Song& present);

} // namespace tricade::taptap
