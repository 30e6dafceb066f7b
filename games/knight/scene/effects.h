#pragma once

#include "games/knight/scene/knight_art.h"

namespace tricade::knight {

/// Dust, sparks, floating points, the knights' squash and stretch, and the view's shake. Each is worked out
/// from its age alone.
class Effects {
public:
    void add(const Event& event, const Snapshot& snapshot);
    /// In the level's coordinates.
    void draw(DrawList& list, const Snapshot& snapshot);
    QPointF shake(double seconds) const;
    /// How many times her usual height that player's knight is.
    double stretchOf(int player, double seconds) const;

private:
    struct Effect {
        Event event;
        double born = -1;
        /// Where it began in the view, from where its points fly to the score.
        QPointF inView;
        QString points;
    };

    /// A knight springs back from this.
    struct Stretch {
        double amount = 0;
        double since = 0;
    };

    void drawScuffs(DrawList& list, const Snapshot& snapshot);

    std::vector<Effect> m_effects;
    std::array<Stretch, mostPlayers> m_stretches;
    /// Where her feet have lately raised dust; the oldest is used again.
    std::array<Effect, 8> m_scuffs{};
    std::size_t m_lastScuff = 0;
    double m_returned = -1;
    std::optional<Effect> m_bossFall;
    double m_shaken = -1;
};

Sound soundOf(Event::Kind kind);

} // namespace tricade::knight
