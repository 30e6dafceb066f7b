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
};

/// Finds the knight's whole jumps from any spot, with and without a dash at the top.
class ArcFinder {
public:
    explicit ArcFinder(const Level& level);

    /// From the ground at or below `near`, at a run. Empty if there is none within a few cells.
    std::vector<Arc> arcsFrom(Vec near) const;

private:
    Arc jump(State state, int direction, bool dashes) const;

    /// The level's terrain and doors, with nothing that would interrupt.
    Level m_bare;
};

} // namespace tricade::knight
