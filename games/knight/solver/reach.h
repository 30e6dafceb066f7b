#pragma once

#include "games/knight/content/level.h"

// Where the knight's feet might get to, judged by cells alone: quick, and never too strict.
namespace tricade::knight {

class Reach {
public:
    /// Each cell crossed in the air uses up `glideCost` quarters of a cell of jump. With 0 she may glide for
    /// ever, pass under the map, be knocked upwards and be set back after a fall. She cannot beat that, so
    /// what is then out of reach truly is.
    Reach(const Level& level, int glideCost, Abilities abilities);

    bool contains(QPoint cell) const { return riseAt(cell) >= 0; }
    /// Whether she might go from one cell to its neighbour.
    bool leadsTo(QPoint from, QPoint to) const {
        return contains(from) && contains(to) && (to.y() >= from.y() || riseAt(from) >= quarters);
    }
    /// Whether she might touch the box, wherever that lies.
    bool touches(const Box& box) const;
    /// The cells of the map where her feet may be while she touches the box.
    QRect cellsTouching(const Box& box) const { return feetTouching(box) & area(); }
    QRect area() const { return {{}, m_size}; }

private:
    static constexpr int quarters = 4;

    /// In quarters, for a launch that goes that high.
    static std::int8_t launchOf(Length height);
    static QRect feetTouching(const Box& box);
    /// The cell that stands for any other: the top row for all above, the last row for all below, and a
    /// column of the map for its repeats. Nothing beyond a wall at the side.
    std::optional<std::size_t> indexOf(QPoint cell) const;
    /// Each of the cells that stand for these, at least once.
    template <class Visit>
    void forEachIndex(const QRect& cells, Visit visit) const;
    int riseAt(QPoint cell) const { return area().contains(cell) ? m_rise[indexOf(cell).value_or(0)] : -1; }
    /// Of a launch at that speed, and all that she can add to it in the air.
    Length heightOf(Length speed, const Level& level) const;
    /// Whether cells cannot bound how high she gets.
    bool mayFly(const Level& level) const;
    void allow(const QRect& cells, Length height);
    void allowLaunchesFromTerrain(const Level& level);
    void allowLaunchesFromThings(const Level& level);
    void spread(const Level& level, QPoint from, int rise);
    /// From wherever she may end up when she is set down with her feet there.
    void spreadFromPlacing(const Level& level, Vec feet);

    QSize m_size;
    /// With those below the map.
    int m_rows;
    bool m_loops;
    int m_glideCost;
    Abilities m_abilities;
    /// How high she can go from each cell, in quarters of a cell.
    std::vector<std::int8_t> m_launch;
    /// How much higher she might still get from each cell; -1 if she cannot be there.
    std::vector<std::int8_t> m_rise;
    /// She may be set down inside a wall, and cells cannot tell where she gets to from there.
    bool m_mayBeAnywhere = false;
};

/// True only with proof.
bool isExitOutOfReach(const Level& level);

} // namespace tricade::knight
