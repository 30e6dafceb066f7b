#pragma once

#include "games/core/random.h"
#include "games/interloper/scene/board_view.h"

namespace tricade::interloper {

/// Sparks, in the board's own coordinates. They are decoration: the rules never see them.
class Particles {
public:
    Particles();

    /// `speed` is in cells a second.
    void burst(QPointF place, const QColor& colour, int count, double speed);
    /// Lets the tall stacks in view, and a player who holds one, give off sparks for that long.
    void shed(const BoardPose& pose, QRect cells, const Look& look, double seconds);

    void advance(double seconds);
    void draw(DrawList& list, const BoardView& view) const;

private:
    struct Spark {
        QPointF place;
        QPointF velocity;
        QColor colour;
        double life;
        double age = 0;
    };

    void shedFrom(QPointF place, int worth, const QColor& colour, double seconds);
    double spread() { return m_random.fraction() - 0.5; }

    std::vector<Spark> m_sparks;
    Random m_random;
};

} // namespace tricade::interloper
