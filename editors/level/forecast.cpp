#include "editors/level/forecast.h"

#include "games/knight/rules/collision.h"
#include "games/knight/rules/hit_shapes.h"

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

ArcFinder::ArcFinder(const Level& level)
    : m_bare{.settings = level.settings, .terrain = level.terrain, .start = level.start} {
    m_bare.settings.goal = Goal::Exit;
    m_bare.settings.timeLimit = 0;
    const bool thrusts = level.offered().has(Ability::DownThrust);
    std::ranges::copy_if(level.things, std::back_inserter(m_bare.things), [&](const Thing& thing) {
        using enum ThingKind;
        return isFixedSolid(thing.kind) || (thing.kind == Enemy && thrusts) ||
               std::ranges::count(std::array{Platform, Crate, Wind, Water, Pickup}, thing.kind) > 0;
    });
    for (Thing& thing : m_bare.things)
        thing.targets.clear();
    if (thrusts)
        m_bare.species = level.species;
    for (Species& species : m_bare.species) {
        species.kind.states = {{.guard = Guard::All, .attack = {AttackKind::None}}};
        species.kind.flies = true;
    }
    m_bare.index();
}

std::vector<Arc> ArcFinder::arcsFrom(Vec near) const {
    const State inAir = startState(m_bare, {.at = near});
    State state = inAir;
    Knight& knight = state.knights[0];
    const Collider collider(state, m_bare);
    if (collider.blocks(knight.box()) || near.y - knight.feet.y > cellSide)
        return {};
    for (int cell = 0; cell < cellsSearchedForGround && !knight.grounded; ++cell) {
        const Collider::Drop drop = collider.drop(knight.box(), cellSide - 1);
        knight.feet.y += drop.distance;
        knight.grounded = drop.landed;
    }
    const bool stands = knight.grounded && !m_bare.terrain.touches(knight.box(), Ground::Spikes);
    // A self-scrolling level carries her along, so there she jumps as she is and only forwards.
    const std::vector<int> directions = m_bare.settings.scroll != 0 ? std::vector{0} : std::vector{1, -1};
    std::vector<Arc> arcs;
    for (const Style style :
         {Style{true, true}, Style{false, true}, Style{true, false}, Style{false, false}}) {
        if (style.usesMoves ? state.granted.isEmpty() : !stands)
            continue;
        for (const int direction : directions) {
            if (Arc arc = jump(stands ? state : inAir, direction, style); arc.usesMoves == style.usesMoves)
                arcs.push_back(std::move(arc));
        }
    }
    return arcs;
}

Controls ArcFinder::movesFor(const State& state, Controls before, int& direction, bool dashes) const {
    const Knight& knight = state.knights[0];
    const auto can = [&](Ability ability) { return state.granted.has(ability); };
    const Box below = boxOn(knight.feet + Vec{0, 2 * thrustSize.y}, {thrustSize.x, 2 * thrustSize.y});
    const bool isAtTop = knight.velocity.y >= 0 && knight.dashLeft == 0 && state.freeze == 0;
    unsigned down = Controls::bit(Button::Jump);
    if (knight.sliding || (isAtTop && can(Ability::DoubleJump) && !knight.jumpedInAir)) {
        // The key comes up for a tick, and goes down again.
        down = before.holds(Button::Jump) ? 0 : down;
    } else if (isAtTop && dashes && !knight.dashedInAir) {
        down |= Controls::bit(Button::Dash) | (can(Ability::EightWayDash) ? Controls::bit(Button::Up) : 0);
    } else if (isAtTop && can(Ability::DownThrust) && knight.swingLeft == 0 &&
               (m_bare.terrain.touches(below, Ground::Spikes) ||
                std::ranges::any_of(state.enemies, [&](const Enemy& enemy) {
                    return boxOf(enemy, m_bare).overlaps(below);
                }))) {
        down |= Controls::bit(Button::Down) | Controls::bit(Button::Attack);
    }
    direction = knight.kickLeft > 0 ? knight.facing : direction;
    down |= direction == 0 ? 0 : Controls::bit(direction > 0 ? Button::Right : Button::Left);
    return before.followedBy(static_cast<std::uint8_t>(down));
}

Arc ArcFinder::jump(State state, int direction, Style style) const {
    const Knight& knight = state.knights[0];
    const bool startsInAir = !knight.grounded;
    state.knights[0].velocity.x = startsInAir ? 0 : direction * tuningOf(m_bare).run;
    // She has used her moves to get there.
    state.knights[0].jumpedInAir = state.knights[0].dashedInAir = startsInAir;
    state.granted = style.usesMoves ? state.granted : Abilities();
    Controls controls;
    controls.set(direction > 0 ? Button::Right : Button::Left, direction != 0);
    controls.set(Button::Jump, !startsInAir);
    Arc arc{style.dashes, {knight.feet}};
    do {
        step(state, m_bare, {controls});
        controls = movesFor(state, controls, direction, style.dashes);
        arc.feet.push_back(knight.feet);
    } while (!knight.grounded && knight.stunLeft == 0 && state.tick < longestArc &&
             knight.feet.y < m_bare.terrain.bounds().bottom);
    arc.usesMoves = style.usesMoves && state.exercised.hasAnyOf(state.granted);
    return arc;
}

} // namespace tricade::knight
