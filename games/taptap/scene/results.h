#pragma once

#include "games/engine/game_session.h"
#include "games/taptap/rules/match.h"

namespace tricade::taptap {

/// The headline, the grade and the counts.
Ending endingOf(const Match& match);

/// Each player's histogram and timeline of timing errors; null if no arrow was hit. Given the sound offset
/// that the game was played with, it offers to add the mean error to it.
QWidget* createTimingReport(const Match& match, UserSettings& settings, std::optional<Micros> soundOffset);

/// "+12.5 ms"
QString signedMillis(Micros time);

} // namespace tricade::taptap
