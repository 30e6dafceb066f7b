#pragma once

#include "games/engine/user_settings.h"
#include "games/knight/rules/state.h"

class QWidget;

namespace tricade::knight {

inline constexpr auto speedSetting = "player/knight_speed_percent";
inline constexpr int slowestPercent = 50;

/// What the player has asked for to make the game easier.
struct Help {
    /// The rules run as ever; only their clock is slower.
    int speedPercent = 100;
    Assists assists;

    static Help chosenIn(const UserSettings& settings);
    /// Without endless hearts where only losing them ends the run.
    Help allowedIn(const Settings& level) const;
    /// The slower speed, and the assists of either.
    Help with(const Help& other) const;
    /// "75% speed", "assisted"; none for no help.
    QStringList marks() const;

    bool operator==(const Help&) const = default;
};

/// Its controls change the settings at once.
QWidget* createAssistPanel(UserSettings& settings);

} // namespace tricade::knight
