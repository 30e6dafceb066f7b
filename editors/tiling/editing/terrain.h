#pragma once

#include "editors/tiling/editing/patch.h"

namespace tricade::tiling {

/// One colour of one Wang set of one of a map's tilesets, by their places in their lists.
struct Terrain {
    int tileset = 0;
    int set = 0;
    /// From 1; 0 takes the terrain away.
    int colour = 1;

    bool isIn(const Map& map) const;
    bool operator==(const Terrain&) const = default;
};

/// The colours that a tile shows once it is flipped as `flags` say.
WangId flippedWangId(WangId id, Gid flags);

/// Paints a terrain, and chooses the edge and corner tiles around it.
///
/// In an edge set, or a mixed set of the blob kind, a cell is terrain or it is not, and joins the neighbours
/// that are. Other sets colour the corners between cells, and lay down any terrain needed to get from the new
/// colour to the old.
class TerrainBrush {
public:
    TerrainBrush(const Map& map, Terrain terrain, std::uint64_t seed);

    bool paintsWholeCells() const { return m_wholeCells; }
    Patch paintCells(const CellGrid& cells, const QList<QPoint>& targets) const;
    /// A corner has the coordinates of the cell to its lower right.
    Patch paintCorners(const CellGrid& cells, const QList<QPoint>& corners) const;

private:
    struct Candidate {
        Gid gid;
        WangId id;
        double weight;
    };
    using Penalty = std::function<int(const WangId&)>;

    void listCandidates();
    void measureDistances();
    bool usesPlace(std::size_t place) const;
    bool isOnMap(QPoint cell) const;
    std::optional<WangId> wangIdOf(Gid gid) const;
    int colourOfCell(Gid gid) const;
    /// One of those with the least penalty, at random; `current` if it is among them.
    const Candidate* choose(std::uint64_t luck, Gid current, const Penalty& penalty) const;
    Gid joinedTile(QPoint cell, Gid current, const std::function<int(QPoint)>& colourAt) const;
    WangId coloursAround(const CellGrid& cells, QPoint cell) const;
    Patch spread(const CellGrid& cells, const QList<QPoint>& points) const;

    const Map& m_map;
    const Tileset& m_tileset;
    const WangSet& m_set;
    int m_colour;
    std::uint64_t m_seed;
    bool m_wholeCells;
    std::vector<Candidate> m_candidates;
    /// How many tiles it takes to get from one colour to another.
    std::vector<std::vector<int>> m_distances;
};

} // namespace tricade::tiling
