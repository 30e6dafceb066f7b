#pragma once

#include "games/engine/controls/bindings.h"
#include "games/engine/game_session.h"
#include "games/knight/rules/state.h"
#include "games/knight/scene/cast.h"

// What the game tells the player outside play.
namespace tricade::knight {

QString goalText(const Settings& settings);
/// "75% speed".
QString speedText(int percent);
/// The keys, on one line.
QString openingPrompt(const Bindings& bound);
QString howToUse(Ability granted);
/// For the opening; empty if there are none.
QString movesText(Abilities granted);
/// For a few seconds after its pick-up.
std::optional<Ability> abilityJustGained(const Snapshot& snapshot);
Tutorial tutorialFor(const Level& level, const Cast& cast, int players, UserSettings& user);
/// `rivals`: two players who play for the higher score.
Ending endingOf(const State& state, const Level& level, bool rivals);

/// From 0 for bronze to 2 for gold.
std::optional<int> medalFor(int score, const Settings& settings);
QColor medalColour(int medal);
/// The medal won, and what the next one takes; null if the level has none.
QWidget* createMedalPanel(const State& state, const Settings& settings);

} // namespace tricade::knight
