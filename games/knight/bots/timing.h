#pragma once

#include "games/knight/bots/imagination.h"
#include "games/knight/solver/repertoire.h"

namespace tricade::knight {

/// A smaller drop in Route::ticksLeft() is noise, and not progress.
inline constexpr Ticks leastGain = 3;
/// She looks this many strides ahead, so that she can choose from half a second of take-offs.
inline constexpr int stridesAhead = 3;
inline constexpr Ticks longestLead = (stridesAhead + 1) * Repertoire::stride;

/// How far a novice's presses are from where they were meant: a standard deviation.
inline constexpr double noviceErrorMillis = 55;

/// The manoeuvre as hands play it whose errors have that standard deviation.
Manoeuvre fumbled(const Manoeuvre& manoeuvre, double errorMillis, Random& random);

/// A manoeuvre that gets her further.
struct Plan {
    Manoeuvre manoeuvre;
    /// How many ticks in a row its lead may have and still work; 0 for one that needs no timing.
    Ticks window = 0;
    /// How likely a novice is to get it wrong.
    double risk = 0;
    /// Her feet at the lead.
    Vec takeOff;
};

/// Finds when to begin a manoeuvre, so that less than `left` of the route remains after it.
class Timing {
public:
    Timing(const Imagination& imagination, const Route& route) : m_imagination(imagination), m_route(route) {}

    /// In the middle of its widest window; nothing if it never works.
    std::optional<Plan> tune(const Position& from, const Manoeuvre& shape, Ticks left) const;
    /// A plan that works, in the middle of the window that it has now. One who `mayWait` gets nothing if that
    /// is much shorter than it was.
    std::optional<Plan> recentred(const Position& from, Plan plan, Ticks left, bool mayWait) const;

private:
    bool works(const Position& from, const Manoeuvre& manoeuvre, Ticks left) const;

    const Imagination& m_imagination;
    const Route& m_route;
};

} // namespace tricade::knight
