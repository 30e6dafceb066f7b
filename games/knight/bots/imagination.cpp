#include "games/knight/bots/imagination.h"

#include "games/knight/rules/hit_shapes.h"

namespace tricade::knight {

bool isFoeAt(const Level& level, int origin) {
    const Goal goal = level.settings.goal;
    if (goal == Goal::Score || goal == Goal::Survive)
        return true;
    if (origin < 0)
        return false;
    const Thing& thing = level.things[origin];
    const auto isBoss = [&](int species) { return goal == Goal::Boss && level.species[species].kind.boss; };
    return !thing.targets.empty() || (thing.kind == ThingKind::Enemy && isBoss(thing.species)) ||
           std::ranges::any_of(thing.plan.species, isBoss);
}

bool isSteppingStone(const Level& level, int species) {
    return level.species[species].kind.isAlwaysGuarded() && level.offered().has(Ability::DownThrust);
}

Imagination::Imagination(const Level& level) : m_level(level), m_emptied(level) {
    for (int index = 0; Thing & thing : m_emptied.things) {
        // A thing that counts as wired waits to be set off, so these do not wake as she nears them.
        const bool isHazard = thing.kind == ThingKind::Enemy ? !isSteppingStone(level, thing.species)
                                                             : thing.kind == ThingKind::Spawner;
        if (isHazard && !isFoeAt(level, index))
            thing.isWired = true;
        ++index;
    }
    for (int species = 0; species < std::ssize(level.species); ++species)
        m_isStone.push_back(isSteppingStone(level, species));
    m_level.sleepers = {};
    m_level.settings.timeLimit = 0;
    for (Species& species : m_level.species) {
        std::vector<bool>& isSudden = m_isSudden.emplace_back(species.kind.states.size());
        for (EnemyState& state : species.kind.states) {
            state.transitions.removeIf([&](const Transition& transition) {
                const bool followsHer =
                    transition.when == Condition::KnightNear || transition.when == Condition::KnightFar;
                isSudden[transition.to] = isSudden[transition.to] || followsHer;
                return followsHer;
            });
            if (state.attack.kind != AttackKind::None)
                state.attack.kind = AttackKind::Contact;
        }
    }
    for (Thing& thing : m_level.things) {
        thing.plan.every = std::numeric_limits<Ticks>::max() / 64;
        std::erase_if(thing.targets,
                      [&](int target) { return level.things[target].kind == ThingKind::Enemy; });
    }
}

template <class Test>
void Imagination::forget(State& state, Test isUnseen) const {
    std::erase_if(state.enemies, [&](const Enemy& enemy) {
        if (!isUnseen(enemy))
            return false;
        // One that has woken and is no longer in the state would count as beaten.
        if (enemy.origin >= 0 && m_level.things[enemy.origin].kind == ThingKind::Enemy)
            state.used[enemy.origin] = false;
        return true;
    });
}

Position Imagination::seen(const Position& real, Ticks reaction) const {
    Position position = real;
    State& state = position.state;
    state.random = Random(state.tick);
    forget(state, [&](const Enemy& enemy) { return !boxOf(enemy, m_level).overlaps(state.view()); });
    for (Enemy& enemy : state.enemies) {
        if (enemy.stateAge < reaction && m_isSudden[enemy.species][enemy.state])
            enemy.speed = 0;
    }
    std::erase_if(state.shots, [&](const Shot& shot) {
        return shot.age < reaction || !shot.box().overlaps(state.view());
    });
    return position;
}

Position Imagination::withoutEnemies(const Position& position) const {
    Position bare = position;
    forget(bare.state, [this](const Enemy& enemy) { return !m_isStone[enemy.species]; });
    bare.state.shots.clear();
    return bare;
}

Prospect Imagination::imagine(const Position& from, const Manoeuvre& manoeuvre, const Route& route) const {
    Prospect prospect{from};
    const Knight& knight = prospect.end.state.knights[0];
    const Length pit = m_level.terrain.bounds().bottom + 2 * cellSide;
    prospect.ticks = perform(prospect.end, m_level, manoeuvre, [&](Ticks tick) {
        if (knight.stunLeft == stunTicks || (knight.feet.y > pit && knight.platform < 0))
            prospect.hurtAt = tick;
        return !prospect.hurtAt;
    });
    if (!prospect.hurtAt)
        prospect.left = route.ticksLeft(prospect.end.state);
    return prospect;
}

} // namespace tricade::knight
