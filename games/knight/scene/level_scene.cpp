#include "games/knight/scene/level_scene.h"

#include "games/knight/scene/backdrop.h"
#include "games/knight/scene/props.h"

namespace tricade::knight {
namespace {

void drawGhost(DrawList& list, const Snapshot& snapshot, const State& ghost) {
    const Knight& knight = ghost.knights[0];
    QPointF feet = snapshot.between(knight.was, knight.feet);
    // Two runs of a self-scrolling level soon drift a view apart, so the ghost keeps its place in its own.
    if (snapshot.level.settings.scroll != 0)
        feet += snapshot.view().topLeft() - snapshot.between(ghost.cameraWas, ghost.camera);
    drawKnight(list, knight, feet, {.tint = QColor(130, 210, 255), .opacity = 0.4, .additive = true});
}

} // namespace

void LevelScene::draw(DrawList& list, const Snapshot& snapshot, const State* ghost) {
    const QPointF camera = snapshot.view().topLeft();
    drawBackdrop(list, snapshot.level.settings.region, camera.x(), snapshot.seconds);
    list.setOffset((list.settings().reducedMotion ? QPointF() : m_effects.shake(snapshot.seconds)) - camera);
    m_map.draw(list, snapshot);
    drawThings(list, snapshot);
    if (ghost && ghost->outcome == Outcome::Playing && ghost->tick > 0)
        drawGhost(list, snapshot, *ghost);
    m_cast.draw(list, snapshot);
    m_effects.draw(list, snapshot);
    if (m_showsHitShapes)
        Cast::drawHitShapes(list, snapshot);
    list.setOffset({});
}

} // namespace tricade::knight
