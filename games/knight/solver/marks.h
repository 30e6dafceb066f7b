#pragma once

#include "games/knight/rules/state.h"

namespace tricade::knight {

/// What a run must not do.
struct Bans {
    std::vector<Mark> marks;
    QList<Button> buttons;

    void add(Ability ability) { marks.push_back({.ability = ability}); }
    bool has(Ability ability) const { return std::ranges::count(marks, ability, &Mark::ability) > 0; }
};

/// For an enemy or a spawner.
bool isBeaten(const State& state, const Level& level, int thing);

/// Whether she is doing, or has done, what the mark is about. It must be asked after every tick.
bool meets(const State& state, const Level& level, const Mark& mark);

} // namespace tricade::knight
