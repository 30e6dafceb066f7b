#pragma once

#include "games/knight/bots/route.h"

namespace tricade::knight {

/// What a bot expects of a manoeuvre.
struct Prospect {
    Position end;
    Ticks ticks = 0;
    /// The tick of the manoeuvre in which she is hurt or falls.
    std::optional<Ticks> hurtAt;
    /// As Route::ticksLeft() at its end; nothing if she is hurt.
    std::optional<Ticks> left;
};

/// Whether beating what that thing brings helps to win.
bool isFoeAt(const Level& level, int origin);

/// Whether that species is part of the way: she can bounce off it, and it cannot be beaten.
bool isSteppingStone(const Level& level, int species);

/// The level as a person pictures it. Enemies keep their rhythm, but nothing tells when one will notice her,
/// shoot or appear.
class Imagination {
public:
    explicit Imagination(const Level& level);

    const Level& level() const { return m_level; }
    /// The real level without the enemies that she need neither beat nor bounce off. A way through it is
    /// quicker to find.
    const Level& emptied() const { return m_emptied; }
    /// Without what is off the screen, or has happened less than `reaction` ago.
    Position seen(const Position& real, Ticks reaction) const;
    /// Without shots too. The stepping stones stay.
    Position withoutEnemies(const Position& position) const;
    Prospect imagine(const Position& from, const Manoeuvre& manoeuvre, const Route& route) const;

private:
    template <class Test>
    void forget(State& state, Test isUnseen) const;

    Level m_level;
    Level m_emptied;
    /// For each species and state: whether it is entered because of where she is.
    std::vector<std::vector<bool>> m_isSudden;
    /// For each species.
    std::vector<bool> m_isStone;
};

} // namespace tricade::knight
