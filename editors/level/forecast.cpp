#include "editors/level/forecast.h"

#include "games/knight/rules/collision.h"

namespace tricade::knight {
namespace {

constexpr Ticks ticksBetweenSnapshots = 2 * ticksPerSecond;
constexpr Ticks longestArc = 4 * ticksPerSecond;
constexpr int cellsSearchedForGround = 3;

} // namespace

Trail::Trail(std::shared_ptr<const Level> level, const Script& script) {
    Run run(std::move(level), script);
    int hearts = run.state().hearts();
    for (; !run.isOver(); run.step()) {
        const State& state = run.state();
        if (state.tick % ticksBetweenSnapshots == 0)
            m_snapshots.push_back(run);
        if (state.tick % ticksBetweenPoints == 0)
            m_points.push_back(
                {state.knights[0].feet, std::exchange(hearts, state.hearts()) > state.hearts()});
    }
    m_points.push_back({run.state().knights[0].feet, hearts > run.state().hearts()});
    m_snapshots.push_back(run);
}

Run Trail::runAt(Ticks tick) const {
    Run run = m_snapshots[std::min<std::size_t>(tick / ticksBetweenSnapshots, m_snapshots.size() - 1)];
    run.advanceTo(tick);
    return run;
}

ArcFinder::ArcFinder(const Level& level) : m_bare{.settings = level.settings, .terrain = level.terrain} {
    m_bare.settings.goal = Goal::Exit;
    m_bare.settings.timeLimit = 0;
    std::ranges::copy_if(level.things, std::back_inserter(m_bare.things), [](const Thing& thing) {
        return thing.kind == ThingKind::Door || thing.kind == ThingKind::Platform;
    });
    m_bare.index();
}

std::vector<Arc> ArcFinder::arcsFrom(Vec near) const {
    State state = startState(m_bare, {.at = near});
    Knight& knight = state.knights[0];
    const Collider collider(state, m_bare);
    if (collider.blocks(knight.box()) || near.y - knight.feet.y > cellSide)
        return {};
    for (int cell = 0; cell < cellsSearchedForGround && !knight.grounded; ++cell) {
        const Collider::Drop drop = collider.drop(knight.box(), cellSide - 1);
        knight.feet.y += drop.distance;
        knight.grounded = drop.landed;
    }
    if (!knight.grounded)
        return {};
    // A self-scrolling level carries her along, so there she jumps as she is and only forwards.
    if (m_bare.settings.scroll != 0)
        return {jump(state, 0, true), jump(state, 0, false)};
    return {jump(state, 1, true), jump(state, -1, true), jump(state, 1, false), jump(state, -1, false)};
}

Arc ArcFinder::jump(State state, int direction, bool dashes) const {
    const Knight& knight = state.knights[0];
    state.knights[0].velocity.x = direction * tuningOf(m_bare).run;
    AllControls controls;
    controls[0].set(direction > 0 ? Button::Right : Button::Left, direction != 0);
    controls[0].set(Button::Jump, true);
    Arc arc{dashes, {knight.feet}};
    do {
        step(state, m_bare, controls);
        controls[0].endTick();
        controls[0].set(Button::Dash, dashes && knight.velocity.y >= 0);
        arc.feet.push_back(knight.feet);
    } while (!knight.grounded && knight.stunLeft == 0 && state.tick < longestArc &&
             knight.feet.y < m_bare.terrain.bounds().bottom);
    return arc;
}

} // namespace tricade::knight
