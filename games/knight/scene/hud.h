#pragma once

#include "games/knight/scene/cast.h"
#include "games/project/scores.h"

namespace tricade::knight {

/// Score, time, hearts, keys, the boss's health, and what signs and sequences say.
void drawHud(DrawList& list, const Snapshot& snapshot, const Scores& scores, const Cast& cast,
             const QString& timeToBeat = {});

/// The level's name and goal, shown until the first key.
struct Opening {
    QString title;
    QString goal;
    QString prompt;
    /// The moves that the level grants at once; empty if there are none.
    QString moves;
};
void drawOpening(DrawList& list, const Opening& opening, double seconds);

/// A line where the opening would be.
void drawPrompt(DrawList& list, const QString& text);

/// A line at the foot of the view.
void drawFootnote(DrawList& list, const QString& text);

/// In the bar above a scene.
void drawScenePrompt(DrawList& list, const QString& text);

/// Under the buttons at the top right.
void drawCornerNote(DrawList& list, const QString& text);

} // namespace tricade::knight
