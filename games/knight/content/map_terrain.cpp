#include "games/knight/content/map_terrain.h"

#include "games/knight/content/level_file.h"

#include <QHash>

namespace tricade::knight {
namespace {

constexpr qint64 mostLevelCells = 4096 * 4096;
constexpr int longestLevelSide = 16'384;

class TerrainReader {
public:
    TerrainReader(const tilemap::Map& map, Terrain& terrain, Problems& problems)
        : m_map(map), m_scale(map), m_terrain(terrain), m_problems(problems) {}

    void read(const tilemap::Layer& layer) {
        const auto ofLayer = groundIn(layer.properties);
        layer.cells.forEach([&](QPoint cell, tilemap::Gid gid) {
            if (const Ground ground = groundOfTile(gid).value_or(ofLayer.value_or(Ground::Air));
                ground != Ground::Air)
                m_terrain.set(cell - m_scale.firstCell(), ground);
        });
        for (const tilemap::MapObject& object : layer.objects) {
            const auto own = groundIn(m_map.propertiesOf(object));
            if (own || (ofLayer && !thingKindOf(m_map, object)))
                fill(object, m_map.appearanceOf(layer).offset, own ? *own : *ofLayer);
        }
    }

private:
    std::optional<Ground> groundIn(const tilemap::Properties& properties) {
        const QString name = properties.text(collisionProperty);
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
        if (ground == Ground::SlopeUp || ground == Ground::SlopeDown) {
            // There are no sloping ceilings: a slope turned over is a block.
            if ((gid & tilemap::flippedVertically) != 0)
                ground = Ground::Solid;
            else if ((gid & tilemap::flippedHorizontally) != 0)
                ground = ground == Ground::SlopeUp ? Ground::SlopeDown : Ground::SlopeUp;
        }
        return m_tiles[gid] = ground;
    }

    /// The cells that its bounds mostly cover, and at least one each way.
    void fill(const tilemap::MapObject& object, QPointF offset, Ground ground) {
        const QRectF bounds = m_map.boundsOf(object);
        const QRectF turned = QRectF(object.rotated(bounds.topLeft()), object.rotated(bounds.bottomRight()))
                                  .normalized()
                                  .translated(offset);
        const auto nearestEdge = [&](QPointF pixels) {
            const Vec at = m_scale.toLevel(pixels);
            return QPoint(cellAt(at.x + cellSide / 2), cellAt(at.y + cellSide / 2));
        };
        const QPoint first = nearestEdge(turned.topLeft());
        const QPoint beyond = nearestEdge(turned.bottomRight());
        const QRect cells =
            QRect(first, QSize(beyond.x() - first.x(), beyond.y() - first.y()).expandedTo({1, 1})) &
            QRect({}, m_terrain.size());
        for (int row = cells.top(); row <= cells.bottom(); ++row) {
            for (int column = cells.left(); column <= cells.right(); ++column)
                m_terrain.set({column, row}, ground);
        }
    }

    const tilemap::Map& m_map;
    MapScale m_scale;
    Terrain& m_terrain;
    Problems& m_problems;
    QHash<tilemap::Gid, std::optional<Ground>> m_tiles;
};

} // namespace

Terrain terrainOf(const tilemap::Map& map, bool loops, Problems& problems) {
    const QSize size = map.bounds().size().expandedTo({1, 1});
    if (qint64{size.width()} * size.height() > mostLevelCells ||
        std::max(size.width(), size.height()) > longestLevelSide) {
        problems.push_back(
            {Severity::Error, Tr::tr("A level is limited to 4096 × 4096 cells in all, and %1 on a side.")
                                  .arg(longestLevelSide)});
        return {{1, 1}, false};
    }
    Terrain terrain(size, loops);
    TerrainReader reader(map, terrain, problems);
    for (const tilemap::Layer& layer : map.layers)
        reader.read(layer);
    return terrain;
}

} // namespace tricade::knight
