#pragma once

#include "games/interloper/scene/board_view.h"

// What the mobs will do, and can do, drawn on the board.
namespace tricade::interloper {

/// A line from each mob that moves in that turn to a small copy of it where it stops. With `only`, the
/// others' are faint.
void drawIntentions(DrawList& list, const BoardView& view, const Look& look, const Board& before,
                    const TurnReport& turn, const Mob* only = nullptr);
/// A cross where each mob ends that the turn is the end of.
void drawLosses(DrawList& list, const BoardView& view, const Look& look, const TurnReport& turn);

/// How far one mob walks and sees.
struct MobRange {
    MobRange(const Mob& pointed, const Game& game);

    void draw(DrawList& list, const BoardView& view, const Look& look) const;

    Mob mob;
    int sight;
    std::vector<QPoint> reach;
};

} // namespace tricade::interloper
