#pragma once

#include <QString>

namespace tricade {

enum class Palette {
    Standard,
    /// For protanopia and deuteranopia.
    RedGreenSafe,
    /// For tritanopia.
    BlueYellowSafe,
};

/// How this player needs every game to look and sound.
struct PlayerSettings {
    Palette palette = Palette::Standard;
    /// No shaking, parallax, swinging lights or drifting particles.
    bool reducedMotion = false;
    /// Nothing blinks or pulses.
    bool reducedFlashing = false;
    /// These two take effect at the next start.
    int textPercent = 100;
    /// "es", say; empty to follow the system.
    QString language;
    int musicPercent = 100;
    int effectsPercent = 100;
};

inline constexpr int largestTextPercent = 200;

} // namespace tricade
