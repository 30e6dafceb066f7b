#include "games/knight/rules/collision.h"
#include "games/knight/rules/hit_shapes.h"
#include "games/knight/rules/surroundings.h"
#include "games/knight/rules/world.h"

namespace tricade::knight {
namespace {

constexpr Length fastestEnemyFall = perSecond(900);
/// A walking chaser does not turn for a knight this near, or it would tremble under her.
constexpr Length chaseSlack = 24 * unit;
/// A flying chaser takes this long to reach its speed, so it can be outwitted.
constexpr Ticks chaseTurnTicks = 50;

/// One tick of one enemy, by the Movement of its state.
class EnemyMotion {
public:
    EnemyMotion(World& world, Enemy& enemy)
        : m_world(world), m_enemy(enemy), m_collider(world.state, world.level),
          m_flies(world.kindOf(enemy).flies), m_period(std::max(1, ticksIn(world.stateOf(enemy).period))) {}

    void run() {
        m_enemy.blocked = false;
        if (m_enemy.grounded && !m_world.level.solids.at(m_enemy.feet.x).empty()) {
            if (const Length belt = surroundingsOf(m_world.state, m_world.level, box(), true).belt; belt != 0)
                m_enemy.feet = m_enemy.feet + m_collider.walk(box(), belt, 0, true);
        }
        switch (m_world.stateOf(m_enemy).movement) {
        case Movement::Still: fall(); break;
        case Movement::Patrol: patrol(); break;
        case Movement::Wave: wave(); break;
        case Movement::Hang: hang(); break;
        case Movement::Hop: hop(); break;
        case Movement::Chase: chase(); break;
        case Movement::Charge: goForward(); break;
        case Movement::Swoop: swoop(); break;
        case Movement::Orbit: orbit(); break;
        case Movement::Path: followPath(); break;
        }
    }

private:
    Box box() const { return boxOf(m_enemy, m_world.level); }
    Vec toKnight() const { return centreOf(m_world.nearestKnight(m_enemy.feet).box()) - centreOf(box()); }
    void face(Length towards) { m_enemy.facing = towards != 0 ? signOf(towards) : m_enemy.facing; }

    void fall() {
        if (!m_flies)
            applyGravity();
    }

    void applyGravity() {
        Enemy& e = m_enemy;
        e.velocity.y = std::min(e.velocity.y + enemyGravity, fastestEnemyFall);
        if (e.velocity.y < 0) {
            e.velocity.y = m_collider.sweep(box(), {0, std::max(e.velocity.y, -cellSide)}).y;
            e.feet.y += e.velocity.y;
            e.grounded = false;
            return;
        }
        const Collider::Drop drop = m_collider.drop(box(), e.velocity.y);
        e.feet.y += drop.distance;
        e.grounded = drop.landed;
        if (drop.landed)
            e.velocity.y = 0;
    }

    bool isAtBrink() const {
        const Box body = box();
        const Vec toe{m_enemy.facing > 0 ? body.right + unit : body.left - unit, body.bottom};
        const Box probe = boxOn(toe, {2 * unit, unit});
        if (m_world.level.terrain.touches(probe, Ground::Spikes))
            return true;
        // A wide body rests on a slope by its uphill corner, so its toe may be its own width above the
        // ground.
        for (Length depth = 0; depth <= body.right - body.left; depth += cellSide / 2) {
            const Box lower = probe.moved({0, depth});
            if (m_collider.drop(lower, cellSide / 2).landed)
                return depth > 0 && !m_world.level.terrain.touches(grown(lower, cellSide / 2),
                                                                   m_enemy.facing > 0 ? Ground::SlopeDown
                                                                                      : Ground::SlopeUp);
        }
        return true;
    }

    /// Stops at a wall, and on foot at a drop or spikes too.
    void goForward() {
        Enemy& e = m_enemy;
        const Length wanted = e.facing * e.speed;
        if (!m_flies && e.grounded && isAtBrink()) {
            e.blocked = true;
        } else {
            const Vec move = m_flies ? m_collider.sweep(box(), {wanted, 0})
                                     : m_collider.walk(box(), wanted, 0, e.grounded);
            e.feet = e.feet + move;
            e.blocked = move.x != wanted;
        }
        fall();
    }

    void patrol() {
        goForward();
        if (m_enemy.blocked ||
            (m_enemy.range > 0 && (m_enemy.feet.x - m_enemy.home.x) * m_enemy.facing > m_enemy.range))
            m_enemy.facing = -m_enemy.facing;
    }

    void wave() {
        Enemy& e = m_enemy;
        e.feet = {e.feet.x + e.facing * e.speed, e.from.y + sine(e.stateAge, m_period, e.range)};
    }

    void hang() {
        Enemy& e = m_enemy;
        if (e.velocity.y >= 0) {
            const Collider::Drop drop = m_collider.drop(box(), e.speed);
            e.feet.y += drop.distance;
            e.blocked = drop.landed || (e.range > 0 && e.feet.y >= e.home.y + e.range) ||
                        e.feet.y >= m_world.level.terrain.bounds().bottom;
            e.velocity.y = e.blocked ? -1 : 1;
        } else {
            e.feet.y = std::max(e.feet.y - e.speed, std::min(e.home.y, e.feet.y));
            e.velocity.y = e.feet.y <= e.home.y ? 1 : -1;
        }
    }

    void hop() {
        Enemy& e = m_enemy;
        if (e.grounded && e.stateAge % m_period == std::min(m_period / 2, 12)) {
            face(toKnight().x);
            e.velocity.y = -static_cast<Length>(std::sqrt(static_cast<double>(2 * enemyGravity * e.range)));
        }
        if (!e.grounded)
            e.feet = e.feet + m_collider.sweep(box(), {e.facing * e.speed, 0});
        const bool wasInAir = !e.grounded;
        applyGravity();
        e.blocked = wasInAir && e.grounded;
    }

    void chase() {
        Enemy& e = m_enemy;
        const Vec gap = toKnight();
        if (!m_flies) {
            if (std::abs(gap.x) > chaseSlack)
                face(gap.x);
            goForward();
            return;
        }
        const Length distance = std::max<Length>(1, lengthOf(gap));
        const Vec turn = Vec{gap.x * e.speed / distance, gap.y * e.speed / distance} - e.velocity;
        const Length most = e.speed / chaseTurnTicks + 1;
        e.velocity = e.velocity + Vec{std::clamp(turn.x, -most, most), std::clamp(turn.y, -most, most)};
        e.feet = e.feet + e.velocity;
        face(gap.x);
    }

    /// Down through where the knight's head was, and up as far again on her other side.
    void swoop() {
        Enemy& e = m_enemy;
        const Ticks age = std::min(e.stateAge + 1, m_period);
        const Vec dive = e.target - e.from;
        e.feet = e.from + Vec{2 * dive.x * age / m_period, sine(age, 2 * m_period, dive.y)};
        e.blocked = age == m_period;
    }

    void orbit() {
        Enemy& e = m_enemy;
        // By the level's clock, so that neighbours keep step however they were woken.
        const Ticks phase = m_world.state.clock * e.facing;
        e.feet = e.home +
                 Vec{cosine(phase, m_period, e.range) * e.facing, sine(phase, m_period, e.range) * e.facing};
    }

    void followPath() {
        Enemy& e = m_enemy;
        if (e.origin < 0 || m_world.level.things[e.origin].path.isEmpty()) {
            patrol();
            return;
        }
        e.feet = m_world.level.things[e.origin].path.at(e.speed * e.stateAge);
        face(e.feet.x - e.was.x);
    }

    World& m_world;
    Enemy& m_enemy;
    Collider m_collider;
    bool m_flies;
    Ticks m_period;
};

} // namespace

void moveEnemy(World& world, Enemy& enemy) {
    EnemyMotion(world, enemy).run();
}

} // namespace tricade::knight
