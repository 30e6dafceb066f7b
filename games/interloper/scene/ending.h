#pragma once

#include "games/engine/game_session.h"
#include "games/interloper/scene/attempt.h"
#include "games/interloper/scene/look.h"

// How an attempt is scored and shown once it is over.
namespace tricade::interloper {

/// Turns on a map, fewer being better; or depth, over all generated boards under one rule set.
/// Games with a hint have a table of their own.
ScoreTable scoreTableOf(const Puzzle& puzzle, const GameSetup& setup, int underRules = rulesVersion);

/// The player's best win on a map.
struct BestWin {
    int turns = 0;
    bool wasHinted = false;
    /// 0 on a map without a par.
    int stars = 0;
};
std::optional<BestWin> bestWinOn(const Puzzle& puzzle, GameSetup setup, const ScoreKeeper& scores);

Ending endingOf(const Attempt& attempt, bool isWatched);

/// The stars won and the pattern made; null if there are neither.
QWidget* createEndingPicture(const Attempt& attempt, const Look& look);

} // namespace tricade::interloper
