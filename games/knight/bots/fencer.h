#pragma once

#include "games/knight/bots/imagination.h"

namespace tricade::knight {

/// Chooses how a bot deals with the enemies that it sees.
class Fencer {
public:
    Fencer(const Level& level, const Imagination& imagination, const Route& route)
        : m_level(level), m_imagination(imagination), m_route(route) {}

    bool isThreatened(const State& state) const;
    /// The blows that it would take to beat those in the state who are worth beating.
    int blowsToStrike(const State& state) const;

    /// `intended` if that is safe, and otherwise a swing, a jump or a pause that makes it so. The longer she
    /// has `waited`, the more she dares.
    Manoeuvre getPast(const Position& seen, const Manoeuvre& intended, Ticks waited) const;
    /// A change to the `rest` of a flight that would meet an enemy; nothing if it would not.
    std::optional<Manoeuvre> dodgeInAir(const Position& seen, const Manoeuvre& rest) const;
    /// The next step against those who are worth beating.
    Manoeuvre fight(const Position& seen) const;

private:
    using Cost = std::function<int(const Prospect&)>;

    bool isFoe(const Enemy& enemy) const;
    /// What it costs that she is hurt in it, or just after it.
    int dangerOf(const Prospect& prospect) const;
    std::vector<Manoeuvre> parries(const State& state) const;
    /// The cheapest, or the first that costs at most `enough`.
    Manoeuvre choose(const Position& seen, std::span<const Manoeuvre> options, const Cost& cost,
                     int enough) const;

    const Level& m_level;
    const Imagination& m_imagination;
    const Route& m_route;
};

} // namespace tricade::knight
