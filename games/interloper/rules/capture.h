#pragma once

#include "games/interloper/rules/rules.h"
#include "games/interloper/rules/turn_report.h"

namespace tricade::interloper {

/// Connected mobs of one colour.
struct Group {
    Colour colour = Colour::Red;
    std::vector<QPoint> cells;
    std::vector<QPoint> liberties;
};

std::vector<Group> groupsOf(const Board& board, const Rules& rules);

/// Turns every group of mobs that has no liberty into tiles.
void captureGroups(Board& board, const Rules& rules, TurnReport* report);

/// Cancels neighbouring enemies of which either stands on a blank, oldest first.
void cancelByContact(Board& board, const Rules& rules, TurnReport* report);

/// Takes from two enemies what they cost each other; a size of 0 means gone.
void clash(Mob& one, Mob& other, const Rules& rules, Flow flow, TurnReport* report);

} // namespace tricade::interloper
