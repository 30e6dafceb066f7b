#pragma once

#include "games/core/enum_names.h"
#include "games/knight/content/units.h"

#include <QRect>

#include <array>
#include <bitset>
#include <vector>

namespace tricade::knight {

/// A slope is named for what it does going right. Spikes and springs point up, or the way that they are named
/// for; a map gets those by turning a tile. The values are part of a level's hash.
enum class Ground : std::uint8_t {
    Air,
    Solid,
    OneWay,
    SlopeUp,
    SlopeDown,
    Spikes,
    Ladder,
    Crumbling,
    Spring,
    SpikesDown,
    SpikesLeft,
    SpikesRight,
    SpringDown,
    SpringLeft,
    SpringRight,
    /// A solid cell within a hidden area, which stops nothing.
    FalseWall
};

/// Spikes and springs that are fixed to a ceiling or a wall.
struct TurnedFitting {
    Vec pointing;
    Ground spikes;
    Ground spring;
};

inline constexpr std::array<TurnedFitting, 3> turnedFittings{
    {{{0, 1}, Ground::SpikesDown, Ground::SpringDown},
     {{-1, 0}, Ground::SpikesLeft, Ground::SpringLeft},
     {{1, 0}, Ground::SpikesRight, Ground::SpringRight}}};

constexpr bool isTurnedSpikes(Ground ground) {
    return ground == Ground::SpikesDown || ground == Ground::SpikesLeft || ground == Ground::SpikesRight;
}

inline constexpr EnumNames<Ground, 9> groundNames{{{Ground::Air, "none"},
                                                   {Ground::Solid, "solid"},
                                                   {Ground::OneWay, "one-way"},
                                                   {Ground::SlopeUp, "slope-up"},
                                                   {Ground::SlopeDown, "slope-down"},
                                                   {Ground::Spikes, "spikes"},
                                                   {Ground::Ladder, "ladder"},
                                                   {Ground::Crumbling, "crumbling"},
                                                   {Ground::Spring, "spring"}}};

/// The cell that one stands in, not the ground below it.
constexpr QPoint cellOfFeet(Vec feet) {
    return {cellAt(feet.x), cellAt(feet.y - 1)};
}

/// What each cell of a level does. Its sides are walls unless it loops; below it is a pit.
class Terrain {
public:
    Terrain() = default;
    Terrain(QSize cells, bool loops)
        : m_size(cells), m_loops(loops && cells.width() > 0),
          m_cells(static_cast<std::size_t>(cells.width()) * cells.height()) {}

    QSize size() const { return m_size; }
    bool loops() const { return m_loops; }
    Box bounds() const { return {0, 0, m_size.width() * cellSide, m_size.height() * cellSide}; }

    Ground at(int column, int row) const {
        if (column < 0 || column >= m_size.width()) {
            if (!m_loops)
                return Ground::Solid;
            column = floorMod(column, m_size.width());
        }
        if (row >= m_size.height() || m_cells.empty())
            return Ground::Air;
        const Ground ground = m_cells[static_cast<std::size_t>(std::max(row, 0)) * m_size.width() + column];
        // A wall that reaches the top goes on upwards, so that it cannot be jumped from outside the level.
        return row < 0 && ground != Ground::Solid ? Ground::Air : ground;
    }
    /// Cells outside are ignored.
    void set(QPoint cell, Ground ground);

    /// Whether the box is partly inside a wall or under a slope.
    bool blocks(const Box& box) const;
    bool touches(const Box& box, Ground ground) const;
    /// Whether the box overlaps `part`, which is measured from a cell's top left, of a cell of that ground.
    bool touchesPart(const Box& box, Ground ground, const Box& part) const;
    /// Whether it can be stood on but passed from below: a ledge, a crumbling stone, the top of a ladder.
    bool isLedge(int column, int row) const;

    const std::vector<Ground>& cells() const { return m_cells; }
    /// False only if no cell has it.
    bool mayHave(Ground ground) const { return m_kinds.test(static_cast<std::size_t>(ground)); }

private:
    QSize m_size{0, 0};
    bool m_loops = false;
    std::vector<Ground> m_cells;
    std::bitset<static_cast<std::size_t>(Ground::FalseWall) + 1> m_kinds;
};

/// Those that the box overlaps.
constexpr QRect cellsUnder(const Box& box) {
    return {QPoint(cellAt(box.left), cellAt(box.top)), QPoint(cellAt(box.right - 1), cellAt(box.bottom - 1))};
}

constexpr Box boxOfCell(int column, int row) {
    return {column * cellSide, row * cellSide, (column + 1) * cellSide, (row + 1) * cellSide};
}

} // namespace tricade::knight
