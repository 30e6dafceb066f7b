#pragma once

#include "games/knight/content/level.h"

// Where the knight's feet might get to, judged by cells alone: quick, and never too strict.
namespace tricade::knight {

/// Here she may glide for ever, pass under the map, be knocked upwards and be set back after a fall. She
/// cannot beat that, so what is out of this reach truly is.
class Reach {
public:
    explicit Reach(const Level& level);

    bool contains(QPoint cell) const {
        return QRect({}, m_size).contains(cell) && m_rise[indexOf(cell).value_or(0)] >= 0;
    }
    /// Whether she might touch the box, wherever that lies.
    bool touches(const Box& box) const;

private:
    /// The cell that stands for any other: the top row for all above, the last row for all below, and a
    /// column of the map for its repeats. Nothing beyond a wall at the side.
    std::optional<std::size_t> indexOf(QPoint cell) const;
    /// Each of the cells that stand for these, at least once.
    template <class Visit>
    void forEachIndex(const QRect& cells, Visit visit) const;
    void spread(const Level& level, QPoint from, int rise);
    /// From wherever she may end up when she is set down with her feet there.
    void spreadFromPlacing(const Level& level, Vec feet);

    QSize m_size;
    /// With those below the map.
    int m_rows;
    bool m_loops;
    /// How many cells she can go up from each cell.
    std::vector<std::int8_t> m_launch;
    /// How much higher she might still get from each cell; -1 if she cannot be there.
    std::vector<std::int8_t> m_rise;
    /// She may be set down inside a wall, and cells cannot tell where she gets to from there.
    bool m_mayBeAnywhere = false;
};

/// True only with proof.
bool isExitOutOfReach(const Level& level);

} // namespace tricade::knight
