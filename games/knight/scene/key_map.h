#pragma once

#include "games/engine/controls/bindings.h"
#include "games/knight/rules/run.h"

#include <map>

namespace tricade::knight {

/// The controls that follow the buttons in bindings().
enum class ViewControl { HitShapes = buttonNames.size(), Ghost };

Bindings& bindings(UserSettings& settings);
/// Nothing for a ViewControl.
std::optional<Button> buttonOf(const Bindings::Match& match);

/// Turns keys and pads into buttons. Where two mean one button, it is down while either is.
class KeyMap {
public:
    /// Without its time.
    std::optional<Input> translate(const KeyInput& input, Button button, int player);

private:
    std::map<InputSource, std::pair<Button, int>> m_held;
};

} // namespace tricade::knight
