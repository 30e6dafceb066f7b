#pragma once

#include "editors/common/version_difference.h"
#include "games/tilemap/images/map_painter.h"

namespace tricade::tiling {

/// The picture shows the part of the earlier map that differs, with each difference outlined.
VersionDifference compareMaps(const Map& earlier, const Map& present, const ObjectDrawer& drawObject = {});

} // namespace tricade::tiling
