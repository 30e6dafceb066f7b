#pragma once

#include "games/knight/rules/state.h"
#include "games/knight/solver/distances.h"

#include <unordered_map>

namespace tricade::knight {

/// Guesses how far a state is from winning, so that the search tries promising ones first. It may be wrong.
class Guide {
public:
    /// When it leads to keys, switches and pick-ups rather than to the exit.
    enum class Errands { Never, WhenBarred, ToysAlways };

    struct Taste {
        /// In cells.
        int worthOfHeart = 0;
        Errands errands = Errands::WhenBarred;
    };

    /// With a `destination` it leads there, and not to a win.
    Guide(const Level& level, Taste taste, std::span<const Mark> avoided = {},
          std::optional<Box> destination = {});

    /// In about cells still to go.
    int estimate(const State& state);
    /// Equal for states in which the same keys, doors, triggers and toys have been used.
    std::uint64_t stageOf(const State& state) const { return deedsOf(state) + cratesOf(state); }
    /// The two parts of stageOf(): the things that have been used, and the cells of the crates.
    std::uint64_t deedsOf(const State& state) const;
    static std::uint64_t cratesOf(const State& state);

private:
    struct Stage {
        /// To the nearest thing worth going to.
        Distances distances;
        /// Of what has been done.
        int worth = 0;
        /// A door is in the way, so there is something to do first.
        bool isBarred = false;
        /// How far it will still be after the errand.
        int beyond = 0;
        /// Likewise after a fight, where there is no errand.
        int beyondFight = 0;
    };

    void classify(int thing);
    const Stage& stageFor(const State& state);
    bool isProgress(int thing, const State& state) const;
    bool isWorthVisiting(int thing, const State& state) const;
    /// `onlyToys` leaves out keys, doors, triggers and fights.
    std::vector<Box> errandsIn(const State& state, bool onlyToys) const;
    /// The crate that is nearest to it; null if there is none.
    const Crate* crateFor(int plate, const State& state) const;
    int pushesLeft(const State& state) const;
    int fightEstimate(const State& state, bool forBoss) const;
    /// In cells, to the nearest enemy whose beating helps to set something off; nothing if none is about.
    std::optional<int> distanceToFoe(const State& state) const;
    /// The blows still to be struck, and the waves still to be waited for, before all such wires have gone
    /// off.
    int wiredFightsLeft(const State& state) const;

    const Level& m_level;
    Goal m_goal;
    Taste m_taste;
    Surveyor m_surveyor;
    /// The things whose use is progress.
    std::vector<int> m_milestones;
    /// Those, and the others whose use changes the way.
    std::vector<int> m_changeables;
    std::vector<Box> m_exits;
    /// The enemies and spawners whose beating sets something off.
    std::vector<int> m_foes;
    /// Those that only a crate keeps down.
    std::vector<int> m_plates;
    /// To the exits.
    Distances m_ideal;
    std::unordered_map<std::uint64_t, Stage> m_stages;
};

} // namespace tricade::knight
