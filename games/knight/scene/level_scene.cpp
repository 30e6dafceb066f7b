#include "games/knight/scene/level_scene.h"

#include "games/knight/scene/backdrop.h"
#include "games/knight/scene/props.h"

namespace tricade::knight {
namespace {

void drawGhost(DrawList& list, const Moment& moment, const State& ghost) {
    const Knight& knight = ghost.knights[0];
    QPointF feet = moment.between(knight.was, knight.feet);
    // Two runs of a self-scrolling level soon drift a view apart, so the ghost keeps its place in its own.
    if (moment.level.settings.scroll != 0)
        feet += moment.view().topLeft() - moment.between(ghost.cameraWas, ghost.camera);
    drawKnight(list, knight, feet, {.tint = QColor(130, 210, 255), .opacity = 0.4, .additive = true});
}

} // namespace

void LevelScene::draw(DrawList& list, const Moment& moment, const State* ghost) {
    const QPointF camera = moment.view().topLeft();
    drawBackdrop(list, moment.level.settings.region, camera.x(), moment.seconds);
    list.setOffset(m_effects.shake(moment.seconds) - camera);
    m_layers.draw(list, moment);
    drawThings(list, moment);
    if (ghost && ghost->outcome == Outcome::Playing && ghost->tick > 0)
        drawGhost(list, moment, *ghost);
    m_cast.draw(list, moment);
    m_effects.draw(list, moment);
    if (m_showsHitShapes)
        Cast::drawHitShapes(list, moment);
    list.setOffset({});
}

} // namespace tricade::knight
