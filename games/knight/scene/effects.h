#pragma once

#include "games/knight/scene/knight_art.h"

namespace tricade::knight {

/// Puffs, sparks, floating points and the view's shake. Each is worked out from its age alone.
class Effects {
public:
    void add(const Happening& happening, const Moment& moment);
    /// In the level's coordinates.
    void draw(DrawList& list, const Moment& moment);
    QPointF shake(double seconds) const;

private:
    struct Effect {
        Happening happening;
        double born = 0;
        /// Where it began in the view, from where its points fly to the score.
        QPointF inView;
        QString points;
    };

    std::vector<Effect> m_effects;
    double m_shaken = -1;
};

/// The path of its sound.
QString soundOf(Happening::Kind kind);

} // namespace tricade::knight
