#pragma once

#include "games/knight/content/units.h"

#include <vector>

namespace tricade::knight {

/// A line that something travels at a steady speed: round if it is closed, otherwise there and back.
class Path {
public:
    Path() = default;
    Path(std::vector<Vec> points, bool closed);

    bool isEmpty() const { return m_points.empty(); }
    Vec at(Length travelled) const;
    /// For one who stops at each end, for as long as going `pause` would take. A closed path has one end.
    Vec at(Length travelled, Length pause) const;
    /// Until at() repeats.
    Length lap(Length pause) const { return m_distances.back() + (m_isClosed ? pause : 2 * pause); }
    Box bounds() const;
    const std::vector<Vec>& points() const { return m_points; }

private:
    std::vector<Vec> m_points;
    std::vector<Length> m_distances;
    bool m_isClosed = false;
};

} // namespace tricade::knight
