#pragma once

#include "games/knight/rules/state.h"
#include "games/knight/solver/reach.h"

#include <unordered_map>

namespace tricade::knight {

/// Guesses how far a state is from winning, so that the search tries promising ones first. It may be wrong.
class Guide {
public:
    /// `worthOfHeart` is in cells.
    Guide(const Level& level, int worthOfHeart);

    /// In about cells still to go.
    int estimate(const State& state);
    /// Equal for states in which the same keys, doors and triggers have been used.
    std::uint64_t stageOf(const State& state) const;

private:
    struct Stage {
        /// From each cell to the nearest thing worth going to.
        std::vector<int> distances;
        int done = 0;
        /// A door is in the way, so there is something to do first.
        bool isBarred = false;
    };

    const Stage& stageFor(const State& state);
    enum class Doors { AsTheyAre, Open };
    std::vector<int> distancesTo(const std::vector<int>& things, const State& state,
                                 Doors doors = Doors::AsTheyAre) const;
    bool isWorthVisiting(int thing, const State& state) const;
    int distanceIn(const std::vector<int>& distances, Vec feet) const;
    int fightEstimate(const State& state, bool forBoss) const;
    /// In cells, to the nearest enemy whose beating helps to set something off; nothing if none is about.
    std::optional<int> distanceToFoe(const State& state) const;
    /// The blows still to be struck, and the waves still to be waited for, before all such wires have gone
    /// off.
    int wiredFightsLeft(const State& state) const;

    const Level& m_level;
    Reach m_reach;
    /// The things whose use is progress.
    std::vector<int> m_milestones;
    std::vector<int> m_exits;
    /// The enemies and spawners whose beating sets something off.
    std::vector<int> m_foes;
    int m_worthOfHeart;
    std::unordered_map<std::uint64_t, Stage> m_stages;
};

} // namespace tricade::knight
