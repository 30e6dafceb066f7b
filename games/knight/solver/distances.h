#pragma once

#include "games/knight/rules/state.h"
#include "games/knight/solver/reach.h"

#include <map>

namespace tricade::knight {

/// From each cell of a level to the nearest of some goals, in cells.
struct Distances {
    static constexpr int noWay = 100'000;
    /// What a step that the cells alone cannot explain costs: they may be wrong, so it is dear but allowed.
    static constexpr int unlikelyStep = 12;

    QSize size{0, 0};
    std::vector<int> cells;

    int from(Vec feet) const;
};

/// Works out Distances by the cells alone.
class Surveyor {
public:
    /// The way leads round the places of `avoided` where it can, and does not count on their abilities.
    Surveyor(const Level& level, std::span<const Mark> avoided);

    /// With doors, blocks and abilities as they are in the state.
    Distances distancesTo(std::span<const Box> goals, const State& state);
    /// With every door open, and every ability that the level offers.
    Distances idealDistancesTo(std::span<const Box> goals);

private:
    Distances survey(std::span<const Box> goals, Abilities abilities, const State* state);

    const Level& m_level;
    std::vector<Mark> m_avoided;
    std::map<Abilities, Reach> m_reaches;
};

} // namespace tricade::knight
