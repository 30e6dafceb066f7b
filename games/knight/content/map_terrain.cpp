#include "games/knight/content/map_terrain.h"

#include "games/knight/content/level_file.h"
#include "games/knight/content/object_cells.h"
#include "games/tilemap/map_report.h"

#include <QHash>

namespace tricade::knight {
namespace {

constexpr qint64 mostLevelCells = 4096 * 4096;
constexpr int longestLevelSide = 16'384;

/// Where something that points that way on a tile points once the tile is flipped, and then turned.
Vec turnedWay(Vec way, tilemap::Gid gid, double degrees) {
    if ((gid & tilemap::flippedDiagonally) != 0)
        std::swap(way.x, way.y);
    way.x *= (gid & tilemap::flippedHorizontally) != 0 ? -1 : 1;
    way.y *= (gid & tilemap::flippedVertically) != 0 ? -1 : 1;
    for (auto quarters = floorMod(std::llround(degrees / 90), 4LL); quarters > 0; --quarters)
        way = {-way.y, way.x};
    return way;
}

Ground turnedGround(Ground ground, tilemap::Gid gid, double degrees) {
    if (ground == Ground::SlopeUp || ground == Ground::SlopeDown) {
        const Vec solidCorner = turnedWay({ground == Ground::SlopeUp ? 1 : -1, 1}, gid, degrees);
        // There are no sloping ceilings: a slope turned over is a block.
        return solidCorner.y < 0 ? Ground::Solid : solidCorner.x > 0 ? Ground::SlopeUp : Ground::SlopeDown;
    }
    const auto* fitting =
        std::ranges::find(turnedFittings, turnedWay({0, -1}, gid, degrees), &TurnedFitting::pointing);
    if (fitting == turnedFittings.end())
        return ground;
    return ground == Ground::Spikes ? fitting->spikes : ground == Ground::Spring ? fitting->spring : ground;
}

/// For LevelReading::Unturned, which knows only slopes, and takes them for mirrored or turned over.
Ground mirroredGround(Ground ground, tilemap::Gid gid) {
    const bool isSlope = ground == Ground::SlopeUp || ground == Ground::SlopeDown;
    return isSlope ? turnedGround(ground, gid & ~tilemap::flippedDiagonally, 0) : ground;
}

class TerrainReader {
public:
    TerrainReader(const tilemap::Map& map, LevelReading reading, Terrain& terrain, Problems& problems)
        : m_map(map), m_scale(map), m_isAsDrawn(reading == LevelReading::AsDrawn), m_terrain(terrain),
          m_problems(problems) {}

    void read(const tilemap::Layer& layer) {
        const auto ofLayer = groundIn(layer.properties);
        if (ofLayer == Ground::Air && m_isAsDrawn)
            return;
        const QPoint shift = (m_isAsDrawn ? cellShiftOf(m_map, layer) : QPoint()) - m_scale.firstCell();
        layer.cells.forEach([&](QPoint cell, tilemap::Gid gid) {
            const auto own = groundOfTile(gid);
            const Ground ground = own           ? *own
                                  : !ofLayer    ? Ground::Air
                                  : m_isAsDrawn ? turnedGround(*ofLayer, gid, 0)
                                                : *ofLayer;
            if (ground != Ground::Air)
                m_terrain.set(cell + shift, ground);
        });
        for (const tilemap::MapObject& object : layer.objects) {
            const auto own = groundIn(m_map.propertiesOf(object));
            if (own || (ofLayer && !thingKindOf(m_map, object)))
                fill(object, m_map.appearanceOf(layer).offset, own ? *own : *ofLayer);
        }
    }

private:
    std::optional<Ground> groundIn(const tilemap::Properties& properties) {
        const QString name = properties.text(tilemap::collisionProperty);
        if (name.isEmpty() || name == "false")
            return std::nullopt;
        const auto ground = name == "true" ? Ground::Solid : fromName(groundNames, name);
        const Problem problem{
            Severity::Warning,
            Tr::tr("The collision \"%1\" is not one of: %2.").arg(name, listNames(groundNames))};
        if (!ground && std::ranges::find(m_problems, problem) == m_problems.end())
            m_problems.push_back(problem);
        return ground;
    }

    std::optional<Ground> groundOfTile(tilemap::Gid gid) {
        if (const auto known = m_tiles.constFind(gid); known != m_tiles.cend())
            return *known;
        const tilemap::TileRef tile = m_map.tileOf(gid);
        auto ground = tile.tileset ? groundIn(tile.tile().properties) : std::nullopt;
        if (ground)
            ground = m_isAsDrawn ? turnedGround(*ground, gid, 0) : mirroredGround(*ground, gid);
        return m_tiles[gid] = ground;
    }

    void fill(const tilemap::MapObject& object, QPointF offset, Ground ground) {
        const ObjectCells cells(m_map, m_scale, m_terrain.size(), offset);
        const Ground turned = m_isAsDrawn ? turnedGround(ground, object.gid, object.rotation) : ground;
        for (const QRect& area : m_isAsDrawn ? cells.underShape(object) : cells.betweenCorners(object)) {
            for (int row = area.top(); row <= area.bottom(); ++row) {
                for (int column = area.left(); column <= area.right(); ++column)
                    m_terrain.set({column, row}, turned);
            }
        }
    }

    const tilemap::Map& m_map;
    MapScale m_scale;
    bool m_isAsDrawn;
    Terrain& m_terrain;
    Problems& m_problems;
    QHash<tilemap::Gid, std::optional<Ground>> m_tiles;
};

} // namespace

Terrain terrainOf(const tilemap::Map& map, bool loops, LevelReading reading, Problems& problems) {
    const QSize size = map.bounds().size().expandedTo({1, 1});
    if (qint64{size.width()} * size.height() > mostLevelCells ||
        std::max(size.width(), size.height()) > longestLevelSide) {
        problems.push_back(
            {Severity::Error, Tr::tr("A level is limited to 4096 × 4096 cells in all, and %1 on a side.")
                                  .arg(longestLevelSide)});
        return {{1, 1}, false};
    }
    Terrain terrain(size, loops);
    TerrainReader reader(map, reading, terrain, problems);
    for (const tilemap::Layer& layer : map.layers)
        reader.read(layer);
    return terrain;
}

} // namespace tricade::knight
