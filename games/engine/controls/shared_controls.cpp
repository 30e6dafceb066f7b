#include "games/engine/controls/shared_controls.h"

#include "games/core/tr.h"
#include "games/engine/user_settings.h"

namespace tricade {
namespace {

ControlScheme screenScheme() {
    return {"screen",
            {{"pause", Tr::tr("Pause"), {{KeyPlace::P, Qt::Key_Pause, PadButton::Start, dancePadStart}}},
             {"restart", Tr::tr("Restart (with Ctrl during play)"), {{KeyPlace::R}}},
             {"mute", Tr::tr("Mute"), {{KeyPlace::M}}},
             {"help", Tr::tr("Help"), {{Qt::Key_F1}}},
             {"full_screen", Tr::tr("Full Screen"), {{Qt::Key_F11}}}}};
}

ControlScheme menuScheme() {
    return {"menus",
            {{"left", Tr::tr("Left"), {{PadButton::Left, numberedButton(0)}}},
             {"down", Tr::tr("Down"), {{PadButton::Down, numberedButton(1)}}},
             {"up", Tr::tr("Up"), {{PadButton::Up, numberedButton(2)}}},
             {"right", Tr::tr("Right"), {{PadButton::Right, numberedButton(3)}}},
             {"choose", Tr::tr("Choose"), {{PadButton::South, PadButton::Start, dancePadStart}}},
             {"back", Tr::tr("Go back"), {{PadButton::East, PadButton::Select, dancePadSelect}}},
             {"previous", Tr::tr("Previous field"), {{PadButton::LeftShoulder, numberedButton(6)}}},
             {"next", Tr::tr("Next field"), {{PadButton::RightShoulder, numberedButton(7)}}}}};
}

} // namespace

Bindings& screenBindings(UserSettings& settings) {
    return settings.bindings(screenScheme);
}

std::optional<ScreenControl> screenControlOf(UserSettings& settings, const KeyInput& input) {
    const auto match = screenBindings(settings).match(input);
    return match ? std::optional(static_cast<ScreenControl>(match->control)) : std::nullopt;
}

QString keysOf(UserSettings& settings, ScreenControl control) {
    return screenBindings(settings).firstKeyName(static_cast<int>(control));
}

Bindings& menuBindings(UserSettings& settings) {
    return settings.bindings(menuScheme);
}

} // namespace tricade
