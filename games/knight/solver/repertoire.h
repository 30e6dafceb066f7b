#pragma once

#include "games/knight/solver/manoeuvre.h"
#include "games/knight/solver/marks.h"

namespace tricade::knight {

/// The manoeuvres that a search or a bot chooses from, in tiers from the plainest to the most daring.
class Repertoire {
public:
    static constexpr int tiers = 3;
    /// How long a step or a wait lasts.
    static constexpr Ticks stride = 24;

    /// Buttons held for a tenth of a second, on the ground or off it. They can spell any run, but clumsily.
    static Repertoire ofButtons(const Level& level, const Bans& bans);
    /// Steps and whole jumps, each from one footing to the next, as a person would make them.
    static Repertoire ofJumps(const Level& level, const Bans& bans);

    /// What she can try in that state, with the abilities that she has in it.
    template <class Visit>
    void forEach(const State& state, Footing footing, int tier, Visit visit) const {
        for (const Entry& entry : m_entries[tier]) {
            if (suits(entry, state, footing))
                visit(entry.manoeuvre);
        }
    }
    bool hasTier(int tier) const { return tier < tiers && !m_entries[tier].empty(); }

    struct Entry {
        Manoeuvre manoeuvre;
        /// Nothing for any.
        std::optional<Footing> from;
        /// Granted ones.
        Abilities needs;
        /// Only where a moving platform or a blinking block is near.
        bool isForPlatforms = false;
    };

private:
    Repertoire(std::array<std::vector<Entry>, tiers> entries, const Level& level, const Bans& bans);
    bool suits(const Entry& entry, const State& state, Footing footing) const;

    const Level* m_level;

    std::array<std::vector<Entry>, tiers> m_entries;
};

// `way` is -1, 0 or 1.
Manoeuvre walk(int way, Ticks ticks = Repertoire::stride);
/// Half a cell, to a stop.
Manoeuvre shuffle(int way);
Manoeuvre jump(int way, Ticks lead);
Manoeuvre strike(int way, Ticks lead);
Press tap(Button button, Ticks at);

} // namespace tricade::knight
