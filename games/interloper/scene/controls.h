#pragma once

#include "games/engine/controls/bindings.h"

namespace tricade::interloper {

/// In the order of bindings(). Leave has no binding: it is on the card of a defeat.
enum class Button {
    Confirm,
    Aim,
    Hint,
    Forecast,
    Colours,
    Undo,
    Restart,
    Share,
    Describe,
    Up,
    Right,
    Down,
    Left,
    Inspect,
    Leave
};

/// The two players of a race take turns at the same controls.
Bindings& bindings(UserSettings& settings);

} // namespace tricade::interloper
