#pragma once

#include "games/knight/scene/cast.h"

namespace tricade::knight {

/// The part of the view that a line with a speaker takes.
inline constexpr QRectF speechArea{0, viewUnits.height() - 126, viewUnits.width(), 126};

/// What a Say step shows, at the foot of the view.
void drawSpeech(DrawList& list, const SequenceStep& step, const Cast& cast);

} // namespace tricade::knight
