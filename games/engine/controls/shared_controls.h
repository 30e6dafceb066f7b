#pragma once

#include "games/engine/controls/bindings.h"

namespace tricade {

/// What works in every game. Esc always pauses or goes back, so that no binding can trap a player.
enum class ScreenControl { Pause, Restart, Mute, Help, FullScreen };
Bindings& screenBindings();
std::optional<ScreenControl> screenControlOf(const KeyInput& input);

/// Its first key, for tutorials.
QString keysOf(ScreenControl control);

/// What a pad does outside a game.
enum class MenuControl { Left, Down, Up, Right, Choose, Back, PreviousField, NextField };
Bindings& menuBindings();

} // namespace tricade
