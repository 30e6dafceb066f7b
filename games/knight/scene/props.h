#pragma once

#include "games/knight/scene/knight_art.h"

namespace tricade::knight {

/// The things in view that are not enemies: pick-ups, doors, platforms and the rest.
void drawThings(DrawList& list, const Snapshot& snapshot);

/// The sign that a knight stands at, if any.
const Thing* signBeingRead(const Snapshot& snapshot);

void drawPlatform(DrawList& list, const QRectF& place, double opacity = 1);

} // namespace tricade::knight
