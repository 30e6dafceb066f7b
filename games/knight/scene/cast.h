#pragma once

#include "games/knight/scene/knight_art.h"

namespace tricade::knight {

/// Draws those who move: enemies, their shots and the knights.
class Cast {
public:
    explicit Cast(const Level& level);

    void draw(DrawList& list, const Snapshot& snapshot) const;
    /// Boxes in outline, and over them the masks that decide hits where the level uses those.
    static void drawHitShapes(DrawList& list, const Snapshot& snapshot);

private:
    void drawEnemy(DrawList& list, const Snapshot& snapshot, const Enemy& enemy) const;

    std::vector<FigureArt> m_species;
};

void drawKnight(DrawList& list, const Knight& knight, QPointF feet, const SpriteStyle& style = {});

} // namespace tricade::knight
