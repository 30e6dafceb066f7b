#include "games/knight/content/path.h"

#include <algorithm>

namespace tricade::knight {

Path::Path(std::vector<Vec> points, bool closed) : m_points(std::move(points)), m_isClosed(closed) {
    if (m_points.empty())
        return;
    const std::vector<Vec> back =
        closed ? std::vector{m_points.front()} : std::vector(m_points.rbegin() + 1, m_points.rend());
    m_points.insert(m_points.end(), back.begin(), back.end());
    m_distances.push_back(0);
    for (std::size_t index = 1; index < m_points.size(); ++index)
        m_distances.push_back(m_distances.back() + lengthOf(m_points[index] - m_points[index - 1]));
}

Vec Path::at(Length travelled) const {
    if (m_distances.back() == 0)
        return m_points.front();
    const Length along = floorMod(travelled, m_distances.back());
    const auto next = std::ranges::upper_bound(m_distances, along) - m_distances.begin();
    const Vec leg = m_points[next] - m_points[next - 1];
    const Length done = along - m_distances[next - 1];
    const Length whole = m_distances[next] - m_distances[next - 1];
    return m_points[next - 1] + Vec{leg.x * done / whole, leg.y * done / whole};
}

Vec Path::at(Length travelled, Length pause) const {
    if (pause == 0)
        return at(travelled);
    const Length whole = m_distances.back();
    Length along = floorMod(travelled, lap(pause));
    if (!m_isClosed)
        along -= std::clamp<Length>(along - whole / 2, 0, pause);
    return at(std::min(along, whole));
}

Box Path::bounds() const {
    const auto [left, right] = std::ranges::minmax(m_points, {}, &Vec::x);
    const auto [top, bottom] = std::ranges::minmax(m_points, {}, &Vec::y);
    return {left.x, top.y, right.x, bottom.y};
}

} // namespace tricade::knight
