#include "games/engine/player_settings.h"

#include "games/core/enum_names.h"

#include <QSettings>

#include <algorithm>

namespace tricade {
namespace {

constexpr EnumNames<Palette, 3> paletteNames{{{Palette::Standard, "standard"},
                                              {Palette::RedGreenSafe, "red-green"},
                                              {Palette::BlueYellowSafe, "blue-yellow"}}};

PlayerSettings loadPlayerSettings() {
    QSettings settings;
    settings.beginGroup("player");
    const auto percent = [&](const char* key, int least, int most) {
        bool isNumber = false;
        const int value = settings.value(key).toInt(&isNumber);
        return isNumber ? std::clamp(value, least, most) : 100;
    };
    return {.palette =
                fromName(paletteNames, settings.value("palette").toString()).value_or(Palette::Standard),
            .reducedMotion = settings.value("reduced_motion").toBool(),
            .reducedFlashing = settings.value("reduced_flashing").toBool(),
            .textPercent = percent("text_percent", 100, largestTextPercent),
            .language = settings.value("language").toString(),
            .musicPercent = percent("music_percent", 0, 100),
            .effectsPercent = percent("effects_percent", 0, 100),
            .knightSpeedPercent = percent("knight_speed_percent", slowestKnightPercent, 100)};
}

PlayerSettings& currentPlayerSettings() {
    static PlayerSettings current = loadPlayerSettings();
    return current;
}

} // namespace

const PlayerSettings& playerSettings() {
    return currentPlayerSettings();
}

void setPlayerSettings(const PlayerSettings& changed) {
    currentPlayerSettings() = changed;
    QSettings settings;
    settings.beginGroup("player");
    settings.setValue("palette", nameOf(paletteNames, changed.palette));
    settings.setValue("reduced_motion", changed.reducedMotion);
    settings.setValue("reduced_flashing", changed.reducedFlashing);
    settings.setValue("text_percent", changed.textPercent);
    settings.setValue("language", changed.language);
    settings.setValue("music_percent", changed.musicPercent);
    settings.setValue("effects_percent", changed.effectsPercent);
    settings.setValue("knight_speed_percent", changed.knightSpeedPercent);
}

} // namespace tricade
