#include "games/knight/scene/level_scene.h"

#include "games/knight/scene/props.h"

namespace tricade::knight {
namespace {

constexpr double secondsToChangeScenery = 7;

void drawGhost(DrawList& list, const Snapshot& snapshot, const State& ghost, const HeroArt& hero) {
    const Knight& knight = ghost.knights[0];
    QPointF feet = snapshot.between(knight.was, knight.feet);
    // Two runs of a self-scrolling level soon drift a view apart, so the ghost keeps its place in its own.
    if (snapshot.level.settings.scroll != 0)
        feet += snapshot.view().topLeft() - snapshot.between(ghost.cameraWas, ghost.camera);
    hero.draw(list, knight, feet, {.tint = QColor(130, 210, 255), .opacity = 0.4, .additive = true});
}

} // namespace

LevelScene::LevelScene(const LoadedLevel& level) : m_map(level.map), m_cast(*level.level) {
    if (const auto& scenery = level.level->look.scenery)
        m_backdrop.emplace(*scenery);
    if (const auto& scenery = level.level->look.victoryScenery)
        m_victoryBackdrop.emplace(*scenery);
    if (const auto hero = m_cast.hero().isOwn() ? std::nullopt : m_map.heroOfStart())
        m_cast.setHero(*hero);
}

void LevelScene::drawBackdrop(DrawList& list, const Snapshot& snapshot) {
    const QPointF camera = snapshot.view().topLeft();
    m_victorySince =
        snapshot.state.bossBeaten ? std::optional(m_victorySince.value_or(snapshot.seconds)) : std::nullopt;
    const double changed = m_victorySince ? (snapshot.seconds - *m_victorySince) / secondsToChangeScenery : 0;
    if (m_victoryBackdrop && changed >= 1)
        return m_victoryBackdrop->draw(list, camera, snapshot.seconds);
    if (m_backdrop)
        m_backdrop->draw(list, camera, snapshot.seconds);
    else
        list.setBackground(m_map.background());
    if (m_victoryBackdrop && changed > 0)
        m_victoryBackdrop->drawFaintly(list, camera, snapshot.seconds, changed);
}

void LevelScene::draw(DrawList& list, const Snapshot& snapshot, const State* ghost) {
    const QPointF camera = snapshot.view().topLeft();
    drawBackdrop(list, snapshot);
    list.setOffset((list.settings().reducedMotion ? QPointF() : m_effects.shake(snapshot.seconds)) - camera);
    const auto drawActors = [&] {
        drawThings(list, snapshot, m_cast.skin());
        if (ghost && ghost->outcome == Outcome::Playing && ghost->tick > 0)
            drawGhost(list, snapshot, *ghost, m_cast.hero());
        m_cast.draw(list, snapshot, m_effects);
        drawWaters(list, snapshot);
    };
    m_map.draw(list, snapshot, std::cref(drawActors));
    m_effects.draw(list, snapshot);
    if (m_showsHitShapes)
        Cast::drawHitShapes(list, snapshot);
    list.setOffset({});
}

} // namespace tricade::knight
