#include "games/knight/content/level.h"

namespace tricade::knight {
namespace {

constexpr Length sectorWidth = 8 * cellSide;
constexpr Length mostSectors = 1 << 14;

std::size_t sectorAt(Length x) {
    return static_cast<std::size_t>(std::clamp<Length>(x / sectorWidth, 0, mostSectors));
}

} // namespace

Path::Path(std::vector<Vec> points, bool closed) : m_points(std::move(points)) {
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

Box Path::bounds() const {
    const auto [left, right] = std::ranges::minmax(m_points, {}, &Vec::x);
    const auto [top, bottom] = std::ranges::minmax(m_points, {}, &Vec::y);
    return {left.x, top.y, right.x, bottom.y};
}

void Sectors::add(int thing, const Box& area) {
    m_sectors.resize(std::max(m_sectors.size(), sectorAt(area.right) + 1));
    for (std::size_t sector = sectorAt(area.left); sector <= sectorAt(area.right); ++sector)
        m_sectors[sector].push_back(thing);
}

std::span<const int> Sectors::at(Length x) const {
    return sectorAt(x) < m_sectors.size() ? m_sectors[sectorAt(x)] : std::span<const int>();
}

void Level::wear(LevelLook chosen) {
    look = std::move(chosen);
    settings.movement = look.hero.movement;
    settings.hasOwnHero = !look.hero.sheet.isEmpty();
}

void Level::index() {
    // Sectors are asked by the middle of a body, so they reach as far as the largest one does.
    constexpr Length reach = largestEnemy * unit / 2 + cellSide;
    for (int index = 0; const Thing& thing : things) {
        switch (thing.kind) {
        case ThingKind::Door: doors.add(index, grown(thing.box, reach)); break;
        case ThingKind::Platform:
            platforms.add(index, grown(thing.path.bounds(), reach + thing.box.right - thing.box.left));
            break;
        case ThingKind::Enemy:
        case ThingKind::Spawner:
            if (thing.plan.atEdge)
                edgeSpawners.push_back(index);
            else
                sleepers.add(index, grown(thing.box, viewWidth / 2 + wakingMargin));
            break;
        default: touchables.add(index, grown(thing.box, signReadingDistance + cellSide));
        }
        ++index;
    }
}

Box platformBox(const Thing& platform, Ticks clock) {
    const Vec top = platform.path.at(platform.speed * clock);
    const Length half = (platform.box.right - platform.box.left) / 2;
    return {top.x - half, top.y, top.x + half, top.y + cellSide / 2};
}

} // namespace tricade::knight
