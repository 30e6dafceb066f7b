#include "games/knight/scene/key_map.h"

namespace tricade::knight {
namespace {

struct KeyBinding {
    Qt::Key key;
    Button button;
    int player = 0;
    /// The left of the keyboard is the second player's when there is one.
    bool onlyAlone = false;
};

constexpr std::array keyBindings{KeyBinding{Qt::Key_Left, Button::Left},
                                 KeyBinding{Qt::Key_Right, Button::Right},
                                 KeyBinding{Qt::Key_Up, Button::Up},
                                 KeyBinding{Qt::Key_Down, Button::Down},
                                 KeyBinding{Qt::Key_Space, Button::Attack},
                                 KeyBinding{Qt::Key_Shift, Button::Dash},
                                 KeyBinding{Qt::Key_NumberSign, Button::Dash},
                                 KeyBinding{Qt::Key_Z, Button::Jump, 0, true},
                                 KeyBinding{Qt::Key_X, Button::Attack, 0, true},
                                 KeyBinding{Qt::Key_C, Button::Dash, 0, true},
                                 KeyBinding{Qt::Key_A, Button::Left, 1},
                                 KeyBinding{Qt::Key_D, Button::Right, 1},
                                 KeyBinding{Qt::Key_W, Button::Up, 1},
                                 KeyBinding{Qt::Key_S, Button::Down, 1},
                                 KeyBinding{Qt::Key_F, Button::Attack, 1},
                                 KeyBinding{Qt::Key_Q, Button::Dash, 1}};

const KeyBinding* bindingOf(Qt::Key key, int players) {
    const auto* found = std::ranges::find(keyBindings, key, &KeyBinding::key);
    return found == keyBindings.end() || found->player >= players || (found->onlyAlone && players > 1)
               ? nullptr
               : found;
}

} // namespace

bool KeyMap::knows(Qt::Key key) const {
    return bindingOf(key, m_players) != nullptr;
}

std::optional<Input> KeyMap::translate(const KeyInput& input) {
    const KeyBinding* binding = bindingOf(input.key, m_players);
    // A key that stayed down through a pause is known again by its repeats.
    if (!binding || (input.repeat && m_held.contains(input.key)))
        return std::nullopt;
    m_held.erase(input.key);
    const bool heldByAnother = std::ranges::any_of(m_held, [&](Qt::Key key) {
        const KeyBinding* other = bindingOf(key, m_players);
        return other->button == binding->button && other->player == binding->player;
    });
    if (input.pressed)
        m_held.insert(input.key);
    return heldByAnother ? std::nullopt
                         : std::optional(Input{{}, binding->button, input.pressed, binding->player});
}

} // namespace tricade::knight
