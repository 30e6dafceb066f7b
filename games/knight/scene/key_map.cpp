#include "games/knight/scene/key_map.h"

#include "games/core/tr.h"
#include "games/engine/user_settings.h"
#include "games/knight/content/level_schema.h"

namespace tricade::knight {
namespace {

ControlScheme knightScheme() {
    using enum PadButton;
    return {
        gameId,
        {{"left", Tr::tr("Left"), {{Qt::Key_Left, Left}, {KeyPlace::A, Left}}},
         {"right", Tr::tr("Right"), {{Qt::Key_Right, Right}, {KeyPlace::D, Right}}},
         {"up", Tr::tr("Jump, climb"), {{Qt::Key_Up, Up}, {KeyPlace::W, Up}}},
         {"down", Tr::tr("Crouch"), {{Qt::Key_Down, Down}, {KeyPlace::S, Down}}},
         {"jump", Tr::tr("Jump"), {{KeyPlace::Z, South, numberedButton(0)}, {South, numberedButton(0)}}},
         {"attack",
          Tr::tr("Attack"),
          {{Qt::Key_Space, KeyPlace::X, West, numberedButton(1)}, {KeyPlace::F, West, numberedButton(1)}}},
         {"dash",
          Tr::tr("Dash"),
          {{Qt::Key_Shift, KeyPlace::Backslash, KeyPlace::C, East, RightShoulder, numberedButton(2)},
           {KeyPlace::Q, East, RightShoulder, numberedButton(2)}}},
         {"hit_boxes", Tr::tr("Show hit boxes"), {{Qt::Key_F3, KeyPlace::D}, {}}},
         {"ghost", Tr::tr("Show your ghost"), {{KeyPlace::G, North}, {}}}}};
}

} // namespace

Bindings& bindings(UserSettings& settings) {
    return settings.bindings(knightScheme);
}

std::optional<Button> buttonOf(const Bindings::Match& match) {
    return match.control < std::ssize(buttonNames) ? std::optional(static_cast<Button>(match.control))
                                                   : std::nullopt;
}

std::optional<Input> KeyMap::translate(const KeyInput& input, Button button, int player) {
    // A key that stayed down through a pause is known again by its repeats.
    if (input.repeat && m_held.contains(input.source()))
        return std::nullopt;
    m_held.erase(input.source());
    const std::pair pressed(button, player);
    const bool heldByAnother =
        std::ranges::any_of(m_held, [&](const auto& held) { return held.second == pressed; });
    if (input.pressed)
        m_held[input.source()] = pressed;
    return heldByAnother ? std::nullopt : std::optional(Input{{}, button, input.pressed, player});
}

} // namespace tricade::knight
