#pragma once

#include "games/knight/scene/assists.h"
#include "games/project/scores.h"

// The player's best on a level.
namespace tricade::knight {

/// Runs with help have tables of their own.
ScoreTable scoreTableOf(const Level& level, int players, const Help& help);

struct FastestRun {
    Ticks time = 0;
    Replay replay;
};

/// Of the wins that began at the start.
std::optional<FastestRun> fastestRun(const ScoreKeeper& scores, const ScoreTable& table);

/// "1:07.4"
QString timeText(Ticks time);

// From 0 for bronze to 2 for gold.
std::optional<int> medalForScore(int score, const Settings& settings);
std::optional<int> medalForTime(Ticks time, const Settings& settings);
QColor medalColour(int medal);

/// The medals won, and what the others take; null if the level has none. `isWhole`: it began at the start.
QWidget* createMedalPanel(const State& state, const Settings& settings, bool isWhole);

} // namespace tricade::knight
