#pragma once

#include "games/project/scores.h"
#include "games/taptap/scene/field.h"
#include "games/taptap/scene/pace.h"

namespace tricade::taptap {

/// What a player's score is shown beside.
struct Record {
    Scores scores;
    std::optional<Pace> pace;
};

/// The score as the player sees it: points, or a percentage that is rounded down and never below zero.
double shownScore(const Match& match, int player);
ScoreUnit scoreUnit(Scoring scoring);

/// Over the field: the last judgement, the combo and the error bar.
void drawFeedback(DrawList& list, const Match& match, int player, const FieldPlace& place, Micros now);

/// Beside the field: the life bar or the misses left, the score and the counts.
void drawScoreboard(DrawList& list, const Match& match, int player, const FieldPlace& place,
                    const Record& record);

} // namespace tricade::taptap
