#pragma once

#include "games/knight/rules/state.h"

#include <map>

namespace tricade::knight {

/// From each cell of a level to the nearest of some goals, in cells.
struct Distances {
    static constexpr int noWay = 100'000;
    /// What a cell of height or length that her jump cannot explain costs. The cells may be wrong, so it is
    /// dear but allowed.
    static constexpr int unlikelyStep = 30;
    static constexpr std::uint16_t unknown = 0xFFFF;

    /// For one who can still rise by 0, 1, 2, and 3 or more cells.
    using ByRise = std::array<std::uint16_t, 4>;

    QSize size{0, 0};
    std::vector<ByRise> cells;

    int from(const State& state, const Level& level) const;
    /// From the best place where she touches the box.
    int from(const Box& box) const;
    /// The cell that the way from there leads to; that of the feet if there is no way.
    Box goalNearestTo(Vec feet) const;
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
    /// What it costs to enter each cell; 0 where she cannot.
    std::vector<std::uint8_t> costsOfCells(const State* state) const;
    const std::vector<std::int16_t>& launchesWith(Abilities abilities);

    const Level& m_level;
    std::vector<Mark> m_avoided;
    /// How many cells she can go up from each; -1 where she has no footing.
    std::map<Abilities, std::vector<std::int16_t>> m_launches;
};

} // namespace tricade::knight
