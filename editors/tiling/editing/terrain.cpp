#include "editors/tiling/editing/terrain.h"

#include "games/core/geometry.h"
#include "games/core/random.h"

#include <QHash>
#include <QSet>

#include <algorithm>
#include <climits>

namespace tricade::tiling {
namespace {

constexpr std::size_t places = 8;
constexpr std::array<QPoint, places> wayOfPlace{
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};
constexpr int unrelated = 100;

/// Edges and corners are points on a grid of half cells, shared by the cells that meet there.
QPoint pointOf(QPoint cell, std::size_t place) {
    return 2 * cell + QPoint(1, 1) + wayOfPlace[place];
}

QList<QPoint> cellsTouching(QPoint point) {
    QList<QPoint> cells;
    for (int y = floorDiv(point.y() - 1, 2); y <= floorDiv(point.y(), 2); ++y) {
        for (int x = floorDiv(point.x() - 1, 2); x <= floorDiv(point.x(), 2); ++x)
            cells << QPoint(x, y);
    }
    return cells;
}

/// In a blob set a corner is coloured only between two edges of its colour.
bool isBlob(const WangSet& set) {
    return std::ranges::all_of(set.tiles, [](const WangId& id) {
        for (std::size_t corner = 1; corner < places; corner += 2) {
            if (id[corner] != 0 && (id[corner - 1] != id[corner] || id[(corner + 1) % places] != id[corner]))
                return false;
        }
        return true;
    });
}

/// The flips that the tileset lets a brush use to make up for tiles it lacks.
QList<Gid> allowedFlips(const Tileset& tileset) {
    const Element* rules = tileset.extras.child("transformations");
    const auto allows = [&](const char* name) { return rules && rules->value(name) == "1"; };
    QList<Gid> flips{0};
    const auto extend = [&](auto change) {
        for (qsizetype index = 0; index < flips.size(); ++index) {
            if (const Gid next = change(flips[index]); !flips.contains(next))
                flips << next;
        }
    };
    if (allows("hflip"))
        extend([](Gid flags) { return flags ^ flippedHorizontally; });
    if (allows("vflip"))
        extend([](Gid flags) { return flags ^ flippedVertically; });
    if (allows("rotate"))
        extend(turnedClockwise);
    return flips;
}

} // namespace

bool Terrain::isIn(const Map& map) const {
    return tileset < map.tilesets.size() && set < map.tilesets[tileset].wangSets.size() &&
           colour <= map.tilesets[tileset].wangSets[set].colours.size();
}

WangId flippedWangId(WangId id, Gid flags) {
    // Each flip is a reflection, which sends place p to axis - p.
    for (const auto& [flag, axis] :
         {std::pair{flippedDiagonally, 6U}, {flippedHorizontally, 0U}, {flippedVertically, 4U}}) {
        const WangId before = id;
        for (std::size_t place = 0; (flags & flag) != 0 && place < places; ++place)
            id[(axis + places - place) % places] = before[place];
    }
    return id;
}

TerrainBrush::TerrainBrush(const Map& map, Terrain terrain, std::uint64_t seed)
    : m_map(map), m_tileset(map.tilesets[terrain.tileset]), m_set(m_tileset.wangSets[terrain.set]),
      m_colour(terrain.colour), m_seed(seed),
      m_wholeCells(m_set.kind == WangKind::Edge || (m_set.kind == WangKind::Mixed && isBlob(m_set))) {
    listCandidates();
    measureDistances();
}

void TerrainBrush::listCandidates() {
    const Element* rules = m_tileset.extras.child("transformations");
    const double flippedWeight = rules && rules->value("preferuntransformed") == "1" ? 1e-6 : 1;
    for (const Gid flags : allowedFlips(m_tileset)) {
        for (auto tile = m_set.tiles.cbegin(); tile != m_set.tiles.cend(); ++tile) {
            const double weight = std::max(1e-12, m_tileset.tile(tile.key()).probability);
            m_candidates.push_back({(m_tileset.firstGid + tile.key()) | flags, flippedWangId(*tile, flags),
                                    flags == 0 ? weight : weight * flippedWeight});
        }
    }
    if (!m_wholeCells)
        m_candidates.push_back({erased, {}, 1});
}

void TerrainBrush::measureDistances() {
    const std::size_t count = std::min<std::size_t>(m_set.colours.size(), UINT8_MAX) + 1;
    m_distances.assign(count, std::vector(count, unrelated));
    for (const WangId& id : m_set.tiles) {
        for (std::size_t one = 0; one < places; ++one) {
            for (std::size_t other = 0; other < places; ++other) {
                if (usesPlace(one) && usesPlace(other))
                    m_distances[id[one]][id[other]] = 1;
            }
        }
    }
    for (std::size_t via = 0; via < count; ++via) {
        m_distances[via][via] = 0;
        for (auto& row : m_distances) {
            for (std::size_t to = 0; to < count; ++to)
                row[to] = std::min(row[to], row[via] + m_distances[via][to]);
        }
    }
}

bool TerrainBrush::usesPlace(std::size_t place) const {
    return m_set.kind == WangKind::Mixed || (place % 2 == 1) == (m_set.kind == WangKind::Corner);
}

bool TerrainBrush::isOnMap(QPoint cell) const {
    return m_map.infinite || QRect({0, 0}, m_map.size).contains(cell);
}

std::optional<WangId> TerrainBrush::wangIdOf(Gid gid) const {
    const TileRef tile = m_map.tileOf(gid);
    if (tile.tileset != &m_tileset || !m_set.tiles.contains(tile.id))
        return std::nullopt;
    return flippedWangId(m_set.tiles.value(tile.id), gid);
}

int TerrainBrush::colourOfCell(Gid gid) const {
    if (const int colour = std::ranges::max(wangIdOf(gid).value_or(WangId())); colour != 0)
        return colour;
    // Tiled cannot store the tile that joins nothing, so the colour's own tile serves.
    const TileRef tile = m_map.tileOf(gid);
    const auto found = std::ranges::find(m_set.colours, tile.id, &WangColour::tile);
    return tile.tileset == &m_tileset && found != m_set.colours.end() ? int(found - m_set.colours.begin()) + 1
                                                                      : 0;
}

const TerrainBrush::Candidate* TerrainBrush::choose(std::uint64_t luck, Gid current,
                                                    const Penalty& penalty) const {
    Random random(m_seed + luck);
    const Candidate* chosen = nullptr;
    int least = INT_MAX;
    double weights = 0;
    for (const Candidate& candidate : m_candidates) {
        const int cost = 2 * penalty(candidate.id) + (candidate.gid == current ? 0 : 1);
        if (cost > least)
            continue;
        weights = candidate.weight + (cost < least ? 0 : weights);
        least = cost;
        if (random.fraction() * weights <= candidate.weight)
            chosen = &candidate;
    }
    return chosen;
}

Gid TerrainBrush::joinedTile(QPoint cell, Gid current, const std::function<int(QPoint)>& colourAt) const {
    const int colour = colourAt(cell);
    const auto joins = [&](std::size_t place) {
        const QPoint neighbour = cell + wayOfPlace[place % places];
        return !isOnMap(neighbour) || colourAt(neighbour) == colour;
    };
    WangId wanted{};
    for (std::size_t place = 0; place < places; ++place) {
        if (usesPlace(place) && joins(place) && (place % 2 == 0 || (joins(place - 1) && joins(place + 1))))
            wanted[place] = colour;
    }
    if (const int lone = m_set.colours[colour - 1].tile; std::ranges::max(wanted) == 0 && lone >= 0)
        return m_tileset.firstGid + lone;
    const Candidate* best = choose(luckOf(cell), current, [&](const WangId& id) {
        int cost = std::ranges::max(id) == colour ? 0 : unrelated;
        for (std::size_t place = 0; place < places; ++place)
            cost += id[place] == wanted[place] ? 0 : place % 2 == 0 ? 5 : 1;
        return cost;
    });
    return best ? best->gid : noTile;
}

Patch TerrainBrush::paintCells(const CellGrid& cells, const QList<QPoint>& targets) const {
    if (!m_wholeCells) {
        QList<QPoint> points;
        for (const QPoint cell : targets) {
            for (std::size_t place = 0; place < places; ++place)
                points << pointOf(cell, place);
        }
        return spread(cells, points);
    }
    const QSet<QPoint> painted(targets.begin(), targets.end());
    const auto colourAt = [&](QPoint cell) {
        return painted.contains(cell) ? m_colour : colourOfCell(cells.at(cell));
    };
    Patch patch;
    for (const QPoint target : targets) {
        if (!isOnMap(target))
            continue;
        patch.set(target, m_colour == 0 ? erased : joinedTile(target, cells.at(target), colourAt));
        for (const QPoint way : wayOfPlace) {
            if (const QPoint cell = target + way; colourAt(cell) != 0 && patch.at(cell) == noTile)
                patch.set(cell, joinedTile(cell, cells.at(cell), colourAt));
        }
    }
    return patch;
}

Patch TerrainBrush::paintCorners(const CellGrid& cells, const QList<QPoint>& corners) const {
    QList<QPoint> points;
    for (const QPoint corner : corners)
        points << 2 * corner;
    return spread(cells, points);
}

WangId TerrainBrush::coloursAround(const CellGrid& cells, QPoint cell) const {
    if (const auto own = wangIdOf(cells.at(cell)))
        return *own;
    WangId id{};
    for (std::size_t place = 0; place < places; ++place) {
        const QPoint point = pointOf(cell, place);
        for (const QPoint neighbour : cellsTouching(point)) {
            const auto there =
                std::ranges::find(wayOfPlace, point - 2 * neighbour - QPoint(1, 1)) - wayOfPlace.begin();
            id[place] = std::max(id[place], wangIdOf(cells.at(neighbour)).value_or(WangId())[there]);
        }
    }
    return id;
}

Patch TerrainBrush::spread(const CellGrid& cells, const QList<QPoint>& points) const {
    // A point that has been changed resists the next change, a little more each time, so that repairs
    // neither go round in circles nor run away across the map.
    struct Claim {
        int colour = 0;
        int firmness = 4;
    };
    constexpr int painted = 10'000;
    QHash<QPoint, Claim> claims;
    QList<QPoint> queue;
    for (const QPoint point : points) {
        claims.insert(point, {m_colour, painted});
        queue << cellsTouching(point);
    }
    // A set that lacks some tiles could push a change across the whole map.
    const qsizetype mostSteps = queue.size() + 2000;
    Patch patch;
    for (qsizetype step = 0; step < std::min(queue.size(), mostSteps); ++step) {
        const QPoint cell = queue[step];
        if (!isOnMap(cell))
            continue;
        const WangId old = coloursAround(cells, cell);
        std::array<Claim, places> wanted;
        for (std::size_t place = 0; place < places; ++place)
            wanted[place] = claims.value(pointOf(cell, place), {old[place]});
        const Candidate* best =
            choose(luckOf(cell) + step, patch.at(cell) == noTile ? cells.at(cell) : patch.at(cell),
                   [&](const WangId& id) {
                       int cost = 0;
                       for (std::size_t place = 0; place < places; ++place)
                           cost += usesPlace(place)
                                       ? wanted[place].firmness * m_distances[id[place]][wanted[place].colour]
                                       : 0;
                       return cost;
                   });
        patch.set(cell, best->gid);
        for (std::size_t place = 0; place < places; ++place) {
            const auto [colour, firmness] = wanted[place];
            // Empty cells beside a terrain that has no edge tiles stay empty.
            if (!usesPlace(place) || firmness == painted || best->id[place] == colour ||
                m_distances[best->id[place]][colour] >= unrelated)
                continue;
            claims.insert(pointOf(cell, place), {best->id[place], firmness + 1});
            queue << cellsTouching(pointOf(cell, place));
        }
    }
    return patch;
}

} // namespace tricade::tiling
