#pragma once

#include "games/engine/game_session.h"
#include "games/interloper/scene/attempt.h"
#include "games/interloper/scene/look.h"

// How an attempt is scored and shown once it is over.
namespace tricade::interloper {

/// Turns on a map, fewer being better; or depth, over all generated boards under one rule set.
ScoreTable scoreTableOf(const Puzzle& puzzle, bool isGenerated, int underRules = rulesVersion);

Ending endingOf(const Attempt& attempt, bool isWatched);

/// The stars won and the pattern made; null if there are neither.
QWidget* createEndingPicture(const Attempt& attempt, const Look& look);

} // namespace tricade::interloper
