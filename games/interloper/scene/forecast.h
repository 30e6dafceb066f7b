#pragma once

#include "games/interloper/scene/board_view.h"

// What the mobs will do, and can do, drawn on the board.
namespace tricade::interloper {

/// A line from each mob that moves in that turn to a small copy of it where it stops, and a cross where one
/// meets its end. With `only`, the others' lines are faint.
void drawForecast(DrawList& list, const BoardView& view, const Look& look, const Board& before,
                  const TurnReport& turn, const Mob* only = nullptr);

/// How far one mob walks and sees.
struct MobRange {
    MobRange(const Mob& pointed, const Game& game);

    void draw(DrawList& list, const BoardView& view, const Look& look) const;

    Mob mob;
    int sight;
    std::vector<QPoint> reach;
};

} // namespace tricade::interloper
