#pragma once

#include "games/knight/rules/run.h"

// What the real rules say will happen in a level as it is now.
namespace tricade::knight {

/// A run's inputs, played again on the present level.
class Trail {
public:
    struct Point {
        Vec feet;
        /// She was hurt here.
        bool hurt = false;
    };

    /// The script must have an end.
    Trail(std::shared_ptr<const Level> level, const Script& script);

    static constexpr Ticks ticksBetweenPoints = 3;
    const std::vector<Point>& points() const { return m_points; }
    const State& lastState() const { return m_snapshots.back().state(); }
    Run runAt(Ticks tick) const;

private:
    std::vector<Point> m_points;
    std::vector<Run> m_snapshots;
};

struct Arc {
    bool dashes = false;
    std::vector<Vec> feet;
    /// It takes a move that the level grants.
    bool usesMoves = false;
};

/// Finds the knight's whole jumps from any spot: plain, with a dash at the top, and with all her moves.
class ArcFinder {
public:
    explicit ArcFinder(const Level& level);

    /// From the ground at or below `near`, at a run. With none within a few cells, only those that a wall or
    /// a thrust allows.
    std::vector<Arc> arcsFrom(Vec near) const;

private:
    struct Style {
        bool dashes = false;
        bool usesMoves = false;
    };

    Arc jump(State state, int direction, Style style) const;
    /// The buttons of the next tick, for one who makes each move as soon as it helps.
    Controls movesFor(const State& state, Controls before, int& direction, bool dashes) const;

    /// The level's terrain and toys, with nothing that would interrupt. Enemies stand still and do no harm.
    Level m_bare;
};

} // namespace tricade::knight
