#include "games/engine/controls/keyboard_layout.h"

namespace tricade {

QString KeyboardLayout::labelAt(KeyPlace place) const {
    const char32_t plain = characterAt(place, false);
    const char32_t shifted = characterAt(place, true);
    // The French know their top row by its digits, although those need Shift.
    const bool goesByShifted =
        (QChar::isLower(plain) && QChar::isUpper(shifted)) ||
        (place <= KeyPlace::Digit0 && QChar::isDigit(shifted) && !QChar::isDigit(plain));
    const char32_t shown = goesByShifted ? shifted : plain;
    if (!QChar::isPrint(shown) || QChar::isSpace(shown))
        return QChar(static_cast<char16_t>(usKeyAt(place)));
    return (QChar::isMark(shown) ? QStringLiteral("◌") : QString()) + QString::fromUcs4(&shown, 1);
}

} // namespace tricade
