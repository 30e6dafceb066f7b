#pragma once

#include "games/knight/scene/effects.h"
#include "games/knight/scene/look_art.h"

namespace tricade::knight {

/// Draws those who move: enemies, their shots and the knights.
class Cast {
public:
    explicit Cast(const Level& level);

    const HeroArt& hero() const { return m_hero; }
    void setHero(HeroArt hero) { m_hero = std::move(hero); }
    const SkinArt& skin() const { return m_skin; }

    /// Null for a name that nobody has.
    Art portraitOf(const QString& speaker) const;
    /// As the player reads it.
    QString nameOf(const QString& speaker) const;

    void draw(DrawList& list, const Snapshot& snapshot, const Effects& effects = {}) const;
    /// Boxes in outline, and over them the masks that decide hits where the level uses those.
    static void drawHitShapes(DrawList& list, const Snapshot& snapshot);

private:
    void drawEnemy(DrawList& list, const Snapshot& snapshot, const Enemy& enemy) const;

    void drawCharacters(DrawList& list, const Snapshot& snapshot) const;

    struct CharacterArt {
        /// Nothing for one who looks like the hero.
        std::optional<FigureArt> figure;
        /// Null for the hero's.
        Art portrait;
    };

    QString m_heroName;
    /// In the order of the level's.
    std::vector<CharacterArt> m_characters;
    QStringList m_characterNames;
    HeroArt m_hero;
    SkinArt m_skin;
    std::vector<FigureArt> m_species;
};

} // namespace tricade::knight
