#pragma once

#include "games/engine/player_settings.h"

#include <functional>

// Text size and language, which are applied as the program starts and cannot change until the next start.
namespace tricade {

/// Qt reads its scale only while the application object is made, which `makeApplication` does.
void withTextSize(const PlayerSettings& settings, const std::function<void()>& makeApplication);
/// Needs an application object.
void installPlayersLanguage(const PlayerSettings& settings);

int textPercentInUse();
bool needsRestart(const PlayerSettings& settings);

} // namespace tricade
