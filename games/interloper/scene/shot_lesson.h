#pragma once

#include "games/interloper/scene/look.h"
#include "games/interloper/scene/move_chooser.h"

namespace tricade::interloper {

/// Says why a move fires a mob, until the player has made such a move: once for picking up, and once for
/// spending.
class ShotLesson {
public:
    explicit ShotLesson(UserSettings& settings) : m_settings(settings) {}

    /// Empty if the chosen move fires nothing, or the player knows why it does.
    QString wordsFor(const Game& game, const MoveChooser& chooser, const Look& look) const;
    void notePlayed(const TurnReport& turn);

private:
    UserSettings& m_settings;
};

} // namespace tricade::interloper
