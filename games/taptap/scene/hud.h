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

ScoreUnit scoreUnit(Scoring scoring);

/// The room beside a field, at its left if `side` is -1 and at its right if 1, that leaves `gap` free.
QRectF panelBeside(const FieldPlace& place, int side, double gap);

/// Beside one player's field: the life bar or the misses left, the score, the counts, and the chart's density
/// with the life so far.
class Scoreboard {
public:
    Scoreboard(const Match& match, int player, const FieldPlace& place);

    /// All that it draws in.
    QRectF area() const;
    void draw(DrawList& list, const Match& match, const Record& record, Micros now) const;

private:
    void drawGraph(DrawList& list, const Match& match, Micros now) const;

    int m_player;
    double m_lifeX;
    QRectF m_panel;
    /// From 0 to 1.
    std::vector<float> m_density;
};

} // namespace tricade::taptap
