#pragma once

#include "games/knight/scene/knight_art.h"

namespace tricade::knight {

/// A region's sky and five layers of scenery, which move at 0.1 to 0.5 of the ground's speed.
/// They fill `width` units from the left of the view.
void drawBackdrop(DrawList& list, Region region, double cameraX, double seconds,
                  double width = viewUnits.width());

} // namespace tricade::knight
