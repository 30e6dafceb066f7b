#pragma once

#include "games/engine/draw/draw_list.h"

namespace tricade::taptap {

inline constexpr QSizeF stageSize{1280, 720};

/// 1 on the beat, falling to 0 before the next.
double beatPulse(double beat, const PlayerSettings& settings);

/// The stage behind the arrows. `energy`, from 0 to 1, turns the lights up as the player does well.
void drawDanceFloor(DrawList& list, double beat, double energy);

} // namespace tricade::taptap
