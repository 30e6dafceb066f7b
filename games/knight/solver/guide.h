#pragma once

#include "games/knight/rules/state.h"
#include "games/knight/solver/reach.h"

#include <unordered_map>

namespace tricade::knight {

/// Guesses how far a state is from winning, so that the search tries promising ones first. It may be wrong.
class Guide {
public:
    explicit Guide(const Level& level);

    /// In about cells still to go.
    int estimate(const State& state);
    /// Equal for states in which the same keys, doors and triggers have been used.
    std::uint64_t stageOf(const State& state) const;

private:
    struct Stage {
        /// From each cell to the nearest thing worth going to.
        std::vector<int> distances;
        int done = 0;
    };

    const Stage& stageFor(const State& state);
    std::vector<int> distancesTo(const std::vector<int>& things, const State& state) const;
    bool isWorthVisiting(int thing, const State& state) const;
    int distanceIn(const std::vector<int>& distances, Vec feet) const;
    int fightEstimate(const State& state, bool forBoss) const;

    const Level& m_level;
    Reach m_reach;
    /// The things whose use is progress.
    std::vector<int> m_milestones;
    std::vector<int> m_exits;
    /// Beating some enemy or wave sets something off.
    bool m_killsMatter = false;
    std::unordered_map<std::uint64_t, Stage> m_stages;
};

} // namespace tricade::knight
