#pragma once

#include "games/engine/input.h"

class QWidget;

namespace tricade {

enum class Wanted {
    KeyOrButton,
    ButtonOnly,
    /// A key with its modifiers, which are therefore not keys of their own.
    Shortcut,
};

/// Waits for the next press. Nothing if Esc or Cancel comes first.
std::optional<KeyInput> askForPress(QWidget* parent, const QString& controlName, Wanted wanted);

} // namespace tricade
