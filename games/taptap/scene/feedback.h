#pragma once

#include "games/taptap/scene/field.h"

namespace tricade::taptap {

/// In the lanes it lies behind the arrows, which matter more. Beyond the targets it lies over the missed
/// ones.
enum class FeedbackLayer { BehindArrows, OverArrows };

/// The last judgement, the combo and the error bar, each where the player wants it.
void drawFeedback(DrawList& list, const Match& match, int player, const FieldPlace& place,
                  const Preferences& preferences, FeedbackLayer layer, Micros now);

} // namespace tricade::taptap
