#pragma once

#include "games/knight/scene/backdrop.h"
#include "games/knight/scene/cast.h"
#include "games/knight/scene/effects.h"
#include "games/knight/scene/map_art.h"

namespace tricade::knight {

/// A level in play, without the display of score and hearts. The game, the editor's arena and the menus'
/// pictures all draw through it.
class LevelScene {
public:
    explicit LevelScene(const LoadedLevel& level);

    const Cast& cast() const { return m_cast; }

    /// `ghost` is another run of the level, whose knight is drawn faintly.
    void draw(DrawList& list, const Snapshot& snapshot, const State* ghost = nullptr);

    Effects& effects() { return m_effects; }
    bool showsHitShapes() const { return m_showsHitShapes; }
    void setShowsHitShapes(bool on) { m_showsHitShapes = on; }

private:
    void drawBackdrop(DrawList& list, const Snapshot& snapshot);

    std::optional<Backdrop> m_backdrop;
    std::optional<Backdrop> m_victoryBackdrop;
    std::optional<double> m_victorySince;
    MapArt m_map;
    Cast m_cast;
    Effects m_effects;
    bool m_showsHitShapes = false;
};

} // namespace tricade::knight
