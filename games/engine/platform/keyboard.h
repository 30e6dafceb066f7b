#pragma once

#include "games/engine/controls/keyboard_layout.h"

#include <memory>

// What each system does its own way with keys: x11_keyboard.cpp and windows_keyboard.cpp.
namespace tricade {

/// Nothing for the keys that are alike in every layout, such as arrows, Shift and the number pad.
std::optional<KeyPlace> placeOfScanCode(quint32 nativeScanCode);

std::unique_ptr<KeyboardLayout> systemKeyboardLayout();

/// While the result lives, an input event's time stamp is when it happened, on the steady clock, or else 0.
/// Null where the system's own stamps serve.
std::unique_ptr<QObject> stampInputWhenItHappens();

} // namespace tricade
