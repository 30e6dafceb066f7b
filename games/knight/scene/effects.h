#pragma once

#include "games/knight/scene/knight_art.h"

namespace tricade::knight {

/// Puffs, sparks, floating points and the view's shake. Each is worked out from its age alone.
class Effects {
public:
    void add(const Event& event, const Snapshot& snapshot);
    /// In the level's coordinates.
    void draw(DrawList& list, const Snapshot& snapshot);
    QPointF shake(double seconds) const;

private:
    struct Effect {
        Event event;
        double born = 0;
        /// Where it began in the view, from where its points fly to the score.
        QPointF inView;
        QString points;
    };

    std::vector<Effect> m_effects;
    double m_shaken = -1;
};

Sound soundOf(Event::Kind kind);

} // namespace tricade::knight
