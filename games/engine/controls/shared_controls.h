#pragma once

#include "games/engine/controls/bindings.h"

namespace tricade {

/// What works in every game. Esc always pauses or goes back, so that no binding can trap a player.
enum class ScreenControl { Pause, Restart, Mute, Help, FullScreen };
Bindings& screenBindings(UserSettings& settings);
std::optional<ScreenControl> screenControlOf(UserSettings& settings, const KeyInput& input);

/// Its first key, for tutorials.
QString keysOf(UserSettings& settings, ScreenControl control);

/// What a pad does outside a game.
enum class MenuControl { Left, Down, Up, Right, Choose, Back, PreviousField, NextField };
Bindings& menuBindings(UserSettings& settings);

} // namespace tricade
