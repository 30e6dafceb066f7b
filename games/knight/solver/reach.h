#pragma once

#include "games/knight/content/level.h"

// Where the knight's feet might get to, judged by cells alone: quick, and never too strict.
namespace tricade::knight {

class Reach {
public:
    /// Each cell crossed in the air uses up `glideCost` quarters of a cell of jump. With 0 she may glide for
    /// ever, which she cannot beat, so what is then out of reach truly is.
    Reach(const Level& level, int glideCost);

    bool contains(QPoint cell) const { return riseAt(cell) >= 0; }
    /// Whether she might go from one cell to its neighbour.
    bool leadsTo(QPoint from, QPoint to) const {
        return contains(from) && contains(to) && (to.y() >= from.y() || riseAt(from) >= quarters);
    }
    /// The cells where her feet may be while she touches the box.
    QRect cellsTouching(const Box& box) const;
    QRect area() const { return {{}, m_size}; }

private:
    static constexpr int quarters = 4;

    int riseAt(QPoint cell) const { return area().contains(cell) ? m_rise[indexOf(cell)] : -1; }
    std::size_t indexOf(QPoint cell) const {
        return static_cast<std::size_t>(cell.y()) * m_size.width() + cell.x();
    }
    std::vector<std::int8_t> launchHeights(const Level& level) const;

    QSize m_size;
    /// How much higher she might still get from each cell, in quarters of a cell; -1 if she cannot be there.
    std::vector<std::int8_t> m_rise;
};

/// True only with proof.
bool isExitOutOfReach(const Level& level);

} // namespace tricade::knight
