#pragma once

#include "games/engine/draw/draw_list.h"
#include "games/knight/content/scenery.h"

namespace tricade::knight {

/// It fills `view`, whose place is the camera's, and is worked out from the time alone.
void drawWeather(DrawList& list, Weather weather, const QRectF& view, double seconds);

} // namespace tricade::knight
