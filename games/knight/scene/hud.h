#pragma once

#include "games/engine/scores.h"
#include "games/knight/scene/knight_art.h"

namespace tricade::knight {

/// Score, time, hearts, keys, the boss's health, and what signs and sequences say.
void drawHud(DrawList& list, const Moment& moment, const Scores& scores);

/// The level's name and goal, shown until the first key.
void drawOpening(DrawList& list, const Settings& settings, double seconds);

/// A line at the foot of the view.
void drawFootnote(DrawList& list, const QString& text);

} // namespace tricade::knight
