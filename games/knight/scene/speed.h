#pragma once

#include "games/engine/user_settings.h"

// A player can slow the game down. The rules run as ever; only their clock is slower.
namespace tricade::knight {

inline constexpr auto speedSetting = "player/knight_speed_percent";
inline constexpr int slowestPercent = 50;

inline int speedPercent(const UserSettings& settings) {
    return settings.percent(speedSetting, slowestPercent);
}

} // namespace tricade::knight
