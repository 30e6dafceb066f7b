#pragma once

#include "games/engine/controls/bindings.h"
#include "games/engine/game_session.h"
#include "games/knight/rules/state.h"
#include "games/knight/scene/cast.h"

// What the game tells the player outside play.
namespace tricade::knight {

QString goalText(const Settings& settings);

/// The keys, on one line.
QString openingPrompt(const Bindings& bound);
QString scenePrompt(const Bindings& bound);
QString howToUse(Ability granted);
/// For the opening; empty if there are none.
QString movesText(Abilities granted);
/// For a few seconds after its pick-up.
std::optional<Ability> abilityJustGained(const Snapshot& snapshot);
Tutorial tutorialFor(const Level& level, const Cast& cast, int players, UserSettings& user);
/// `rivals`: two players who play for the higher score.
Ending endingOf(const State& state, const Level& level, bool rivals);

} // namespace tricade::knight
