#include "games/engine/input.h"

#include "games/engine/platform/keyboard.h"

#include <QKeyEvent>

namespace tricade {

KeyInput keyInputOf(const QKeyEvent& event) {
    return {.key = static_cast<Qt::Key>(event.key()),
            .pressed = event.type() != QEvent::KeyRelease,
            .repeat = event.isAutoRepeat(),
            .modifiers = event.modifiers(),
            .place = placeOfScanCode(event.nativeScanCode())};
}

} // namespace tricade
