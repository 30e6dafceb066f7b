#pragma once

#include "games/engine/game_session.h"
#include "games/taptap/rules/match.h"

namespace tricade::taptap {

Tutorial tutorialFor(const Match& match, UserSettings& settings);

/// The game's picture on the home screen.
Art posterArt();

} // namespace tricade::taptap
