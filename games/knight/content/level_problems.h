#pragma once

#include "games/knight/content/level_file.h"

namespace tricade::knight {

/// The level editor's problem list, and `tricade check`'s. A position is a cell of the map.
Problems findProblems(const tilemap::Map& map, const Level& level);

/// The most that gems and enemies can give; nothing if there is no end to them.
std::optional<std::int64_t> mostPoints(const Level& level);

} // namespace tricade::knight
