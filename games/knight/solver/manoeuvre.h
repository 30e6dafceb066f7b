#pragma once

#include "games/knight/rules/run.h"

#include <QVarLengthArray>

namespace tricade::knight {

/// What she is on, which decides what she can do next.
enum class Footing {
    None,
    Ground,
    Ladder,
    Wall,
    /// Water or an updraft.
    Afloat,
    /// A spring or a thrust has just thrown her up.
    Bounce
};

Footing footingOf(const State& state, const Level& level);

/// A button held over some of a manoeuvre's ticks.
struct Press {
    static constexpr Ticks toTheEnd = 100'000;

    Button button;
    Ticks from = 0;
    Ticks until = toTheEnd;

    bool operator==(const Press&) const = default;
};

/// A few presses that belong together: a step, a swing, a jump with a dash at its top.
struct Manoeuvre {
    QVarLengthArray<Press, 6> presses;
    Ticks ticks = 0;
    /// After its ticks it goes on until she has a footing.
    bool lands = true;
    /// The tick of the first press that must be timed; 0 if none must.
    Ticks lead = 0;

    bool has(Button button) const { return std::ranges::count(presses, button, &Press::button) > 0; }
    /// The way that she goes before the lead: -1, 0 or 1.
    int runUp() const;
    Controls controlsAt(Ticks tick, Controls before) const;
    /// With the same run-up, and all that follows it moved.
    Manoeuvre withLead(Ticks moved) const;
    Manoeuvre with(const Press& press) const;
    /// What is left of it once that many ticks have been played.
    Manoeuvre after(Ticks played) const;

    bool operator==(const Manoeuvre&) const = default;
};

constexpr Button towards(int way) {
    return way < 0 ? Button::Left : Button::Right;
}

/// A state, and the buttons that are down in it.
struct Position {
    State state;
    Controls held;
};

/// Plays it to its end, or until `goesOn(tick)`, which is asked after each tick, is false. Gives its ticks.
template <class GoesOn>
Ticks perform(Position& position, const Level& level, const Manoeuvre& manoeuvre, GoesOn goesOn) {
    constexpr Ticks longestFlight = 5 * ticksPerSecond;
    State& state = position.state;
    for (Ticks tick = 0;;) {
        // She can do nothing about a sequence, so it is no part of the time.
        const bool isWatching = state.sequence && manoeuvre.lands;
        position.held = isWatching ? Manoeuvre().controlsAt(0, position.held)
                                   : manoeuvre.controlsAt(tick++, position.held);
        step(state, level, {position.held});
        if (!goesOn(tick) || state.outcome != Outcome::Playing)
            return tick;
        // A spring under a walk is a new choice of where to go.
        if (manoeuvre.lands && manoeuvre.lead == 0 && !state.knights[0].grounded &&
            footingOf(state, level) == Footing::Bounce)
            return tick;
        if (tick >= manoeuvre.ticks && (!manoeuvre.lands || tick >= manoeuvre.ticks + longestFlight ||
                                        footingOf(state, level) != Footing::None))
            return tick;
    }
}

inline Ticks perform(Position& position, const Level& level, const Manoeuvre& manoeuvre) {
    return perform(position, level, manoeuvre, [](Ticks) { return true; });
}

/// The inputs that play these one after another, from the start.
Script scriptOf(const Level& level, const StartOptions& options, std::span<const Manoeuvre> manoeuvres);

} // namespace tricade::knight
