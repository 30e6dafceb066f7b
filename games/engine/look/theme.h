#pragma once

#include <QColor>
#include <QFont>

namespace tricade {

enum class Typeface {
    Body,
    Bold,
    /// Small capitals.
    Title,
};

namespace theme {

inline constexpr QColor night{0x09, 0x1E, 0x28};
inline constexpr QColor panel{0x10, 0x2A, 0x35};
inline constexpr QColor raised{0x1A, 0x39, 0x44};
inline constexpr QColor slate{0x2B, 0x4F, 0x59};
inline constexpr QColor teal{0x39, 0x6C, 0x71};
inline constexpr QColor text{0xE6, 0xF0, 0xEE};
inline constexpr QColor dimText{0x9A, 0xB6, 0xB8};
inline constexpr QColor icterine{0xF6, 0xF4, 0x51};
inline constexpr QColor amber{0xFB, 0xB4, 0x35};
inline constexpr QColor pumpkin{0xFF, 0x75, 0x18};
inline constexpr QColor danger{0xFF, 0x6B, 0x6B};

/// Makes the built-in fonts known. apply() does this too.
void addFonts();
QFont font(Typeface face, int pixelSize);

/// Sets the application's style, palette and font. The style sheet knows these properties:
/// `primary` on a QPushButton, `dim` on a QLabel, and `card` on a QFrame.
void apply();

} // namespace theme
} // namespace tricade
