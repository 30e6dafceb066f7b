#pragma once

#include "games/knight/scene/look_art.h"

namespace tricade::knight {

/// Draws those who move: enemies, their shots and the knights.
class Cast {
public:
    explicit Cast(const Level& level);

    const HeroArt& hero() const { return m_hero; }
    void setHero(HeroArt hero) { m_hero = std::move(hero); }
    const SkinArt& skin() const { return m_skin; }

    void draw(DrawList& list, const Snapshot& snapshot) const;
    /// Boxes in outline, and over them the masks that decide hits where the level uses those.
    static void drawHitShapes(DrawList& list, const Snapshot& snapshot);

private:
    void drawEnemy(DrawList& list, const Snapshot& snapshot, const Enemy& enemy) const;

    HeroArt m_hero;
    SkinArt m_skin;
    std::vector<FigureArt> m_species;
};

} // namespace tricade::knight
