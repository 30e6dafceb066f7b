#include "games/knight/rules/collision.h"
#include "games/knight/rules/surroundings.h"
#include "games/knight/rules/world.h"

namespace tricade::knight {
namespace {

Length approach(Length value, Length goal, Length most) {
    return value + std::clamp(goal - value, -most, most);
}

/// One tick of one knight, in the order of run().
class KnightMotion {
public:
    KnightMotion(World& world, Knight& knight, Controls controls)
        : m_world(world), m_knight(knight), m_controls(knight.stunLeft > 0 ? Controls() : controls),
          m_tuning(tuningOf(world.level)), m_collider(world.state, world.level),
          m_around(surroundingsOf(world.state, world.level, knight.box(), knight.grounded)) {}

    void run() {
        countDown();
        ridePlatform();
        chooseLadder();
        touchWalls();
        startJump();
        startDash();
        startAirJump();
        startSwing();
        if (m_knight.climbing) {
            climb();
            return;
        }
        crouch();
        moveSideways();
        moveUpOrDown();
        if (m_world.events && !m_around.inWater &&
            surroundingsOf(m_world.state, m_world.level, m_knight.box(), false).inWater &&
            m_knight.velocity.y > 2 * swimSpeed)
            m_world.tell(Event::Kind::Splash, centreOf(m_knight.box()));
    }

private:
    bool scrolls() const { return m_world.level.settings.scroll != 0; }
    bool isDashing() const { return m_knight.dashLeft > 0; }
    bool can(Ability ability) const { return m_world.state.granted.has(ability); }
    bool holdsJump() const { return m_controls.holds(Button::Jump) || m_controls.holds(Button::Up); }
    int verticalHeld() const {
        return int{m_controls.holds(Button::Down)} - int{m_controls.holds(Button::Up)};
    }

    bool isLadderAt(Length aboveFeet) const {
        return m_world.level.terrain.at(cellAt(m_knight.feet.x), cellAt(m_knight.feet.y - aboveFeet)) ==
               Ground::Ladder;
    }

    void countDown() {
        Knight& k = m_knight;
        for (Ticks* timer : {&k.swingLeft, &k.dashLeft, &k.dashRest, &k.stunLeft, &k.safeLeft, &k.jumpMemory,
                             &k.attackMemory, &k.wallGrace, &k.kickLeft})
            *timer = std::max(0, *timer - 1);
        const bool isAfloat = m_around.atSurface && k.velocity.y >= -swimSpeed;
        k.ledgeGrace =
            k.grounded || k.climbing || isAfloat ? ledgeGraceTicks + 1 : std::max(0, k.ledgeGrace - 1);
        if (k.grounded || k.climbing || m_around.inWater)
            k.dashedInAir = k.jumpedInAir = false;
        // A thrust ends where she lands.
        if (k.thrusting && (k.grounded || k.climbing))
            k.swingLeft = 0;
        k.thrusting = k.thrusting && k.swingLeft > 0;
        rememberPresses(k, m_controls);
    }

    void ridePlatform() {
        if (m_knight.platform >= 0)
            m_knight.feet = m_knight.feet + m_collider.ride(m_knight.box(), m_knight.platform);
    }

    void touchWalls() {
        Knight& k = m_knight;
        k.sliding = false;
        if (!can(Ability::WallJump) || k.grounded || k.climbing || m_around.inWater) {
            k.wallGrace = 0;
            return;
        }
        for (const int side : {-k.facing, k.facing}) {
            if (k.velocity.x * side < 0 && k.kickLeft > 0)
                continue;
            if (m_collider.hasGrip(k.box(), side, wallReach)) {
                k.wallSide = side;
                k.wallGrace = ledgeGraceTicks + 1;
                k.sliding =
                    m_controls.direction() == side && k.velocity.y >= 0 && !isDashing() && !k.thrusting;
            }
        }
        if (k.sliding) {
            k.dashedInAir = k.jumpedInAir = false;
            m_world.state.exercised.add(Ability::WallJump);
        }
    }

    void chooseLadder() {
        Knight& k = m_knight;
        const bool atLadder = isLadderAt(1) || isLadderAt(standingSize.y / 2);
        if (k.climbing) {
            k.climbing = atLadder && k.stunLeft == 0;
            // Up alone climbs; with a direction it leaps off.
            if (!m_controls.pressed(Button::Jump) && m_controls.direction() == 0)
                k.jumpMemory = 0;
            return;
        }
        const bool goesUp =
            atLadder && !m_controls.holds(Button::Jump) &&
            (m_controls.pressed(Button::Up) || (m_controls.holds(Button::Up) && k.velocity.y >= 0));
        const bool goesDown = m_controls.holds(Button::Down) && k.grounded && isLadderAt(-1) &&
                              !m_collider.blocks(k.box().moved({0, 1}));
        if ((!goesUp && !goesDown) || isDashing() || m_collider.blocks(boxOn(k.feet, standingSize)))
            return;
        k.climbing = true;
        k.crouching = false;
        k.jumpMemory = 0;
        k.velocity = {};
        k.feet.y += goesDown ? 1 : 0;
        k.platform = -1;
    }

    void climb() {
        Knight& k = m_knight;
        const int vertical = verticalHeld();
        const Length toMiddle = centreOf(boxOfCell(cellAt(k.feet.x), 0)).x - k.feet.x;
        // Climbing draws her to the rungs, so that a key still held from running does not carry her off.
        const Length sideways = vertical != 0 ? std::clamp(toMiddle, -climbSpeed, climbSpeed)
                                              : m_controls.direction() * climbSpeed;
        k.feet = k.feet + m_collider.sweep(k.box(), {sideways, 0});
        k.facing = m_controls.direction() != 0 ? m_controls.direction() : k.facing;
        k.grounded = false;
        if (vertical > 0) {
            const Collider::Drop drop = m_collider.drop(k.box(), climbSpeed);
            k.feet.y += drop.distance;
            k.climbing = !drop.landed;
        } else if (vertical < 0) {
            k.feet = k.feet + m_collider.sweep(k.box(), {0, -climbSpeed});
        }
    }

    void startJump() {
        Knight& k = m_knight;
        // One who swims up against a bank climbs out without another press.
        const bool leavesWater = m_around.atSurface && holdsJump() && k.velocity.y >= -swimSpeed &&
                                 m_controls.direction() != 0 &&
                                 m_collider.blocks(k.box().moved({m_controls.direction(), 0}));
        if ((k.jumpMemory == 0 && !leavesWater) || k.ledgeGrace == 0 || k.stunLeft > 0)
            return;
        const bool dropsThrough = m_controls.holds(Button::Down) && k.grounded && k.platform < 0 &&
                                  !m_collider.blocks(k.box().moved({0, 1}));
        k.jumpMemory = 0;
        k.ledgeGrace = 0;
        k.grounded = false;
        k.climbing = false;
        k.platform = -1;
        if (dropsThrough) {
            k.feet.y += 1;
            return;
        }
        leap(m_tuning.jump);
    }

    void leap(Length speed) {
        Knight& k = m_knight;
        k.jumpMemory = 0;
        k.jumping = true;
        k.velocity.y = -speed;
        if (!scrolls())
            k.dashLeft = 0;
        m_world.tell(Event::Kind::Jump, k.feet);
    }

    void startAirJump() {
        Knight& k = m_knight;
        if (k.jumpMemory == 0 || k.grounded || k.climbing || k.stunLeft > 0 || m_around.inWater)
            return;
        if (k.wallGrace > 0) {
            k.facing = -k.wallSide;
            k.velocity.x = k.facing * m_tuning.run;
            k.kickLeft = wallKickTicks;
            k.wallGrace = 0;
            k.sliding = k.dashedInAir = k.jumpedInAir = false;
            m_world.state.exercised.add(Ability::WallJump);
            leap(m_tuning.jump);
        } else if (can(Ability::DoubleJump) && !k.jumpedInAir) {
            k.jumpedInAir = true;
            m_world.state.exercised.add(Ability::DoubleJump);
            leap(doubleJumpOf(m_tuning));
        } else if (m_world.state.assists.endlessJumps &&
                   k.box().top > riseFrom(m_tuning.jump, m_tuning) - 2 * cellSide) {
            // Only while it leaves her in sight, which ends at the top of the map.
            k.dashedInAir = false;
            leap(m_tuning.jump);
        }
    }

    void startDash() {
        Knight& k = m_knight;
        if (!m_controls.pressed(Button::Dash) || k.dashRest > 0 || k.dashedInAir)
            return;
        k.dashLeft = m_tuning.dashTicks;
        k.dashRest = m_tuning.dashTicks + m_tuning.dashRest;
        k.dashedInAir = !k.grounded;
        k.climbing = false;
        k.kickLeft = 0;
        k.facing = scrolls() ? 1 : m_controls.direction() != 0 ? m_controls.direction() : k.facing;
        k.dashWay = {k.facing, 0};
        m_world.state.exercised.add(Ability::Dash);
        if (can(Ability::EightWayDash) && !scrolls() &&
            (verticalHeld() < 0 || (verticalHeld() > 0 && !k.grounded))) {
            k.dashWay = {m_controls.direction(), verticalHeld()};
            k.dashedInAir = true;
            // The Up that aims it is no jump.
            k.jumping = k.grounded = false;
            k.jumpMemory = k.ledgeGrace = 0;
            m_world.state.exercised.add(Ability::EightWayDash);
        }
        m_world.tell(Event::Kind::Dash, k.feet);
    }

    /// Its last tick brings her down to a run.
    Vec dashVelocity() const {
        const QPoint way = m_knight.dashWay;
        const Length whole = m_knight.dashLeft > 1 ? m_tuning.dash : m_tuning.run;
        const Length speed =
            way.x() != 0 && way.y() != 0 && m_knight.dashLeft > 1 ? whole * 707 / 1000 : whole;
        return {way.x() * speed, way.y() * speed};
    }

    void startSwing() {
        Knight& k = m_knight;
        if (k.attackMemory == 0 || k.swingLeft > 0 || k.stunLeft > 0)
            return;
        k.attackMemory = 0;
        k.swingLeft = swingTicks;
        ++k.swings;
        k.struckLever = false;
        k.thrusting =
            can(Ability::DownThrust) && m_controls.holds(Button::Down) && !k.grounded && !k.climbing;
        m_world.state.exercised.add(Ability::Sword);
        if (k.thrusting)
            m_world.state.exercised.add(Ability::DownThrust);
        k.facing = m_controls.direction() != 0 && !isDashing() ? m_controls.direction() : k.facing;
        m_world.tell(Event::Kind::Swing, k.feet);
    }

    void crouch() {
        Knight& k = m_knight;
        const bool wants = m_controls.holds(Button::Down) && k.grounded && !isDashing() && k.swingLeft == 0;
        k.crouching = wants || (k.crouching && m_collider.blocks(boxOn(k.feet, standingSize)));
    }

    void moveSideways() {
        Knight& k = m_knight;
        const int direction = k.crouching && m_controls.holds(Button::Down) ? 0 : m_controls.direction();
        if (isDashing() && !scrolls()) {
            k.velocity.x = dashVelocity().x;
        } else if (k.grounded || (k.stunLeft == 0 && k.kickLeft == 0)) {
            k.velocity.x =
                approach(k.velocity.x, direction * (m_around.inWater ? m_tuning.run * 2 / 3 : m_tuning.run),
                         m_around.onIce ? iceAcceleration
                         : k.grounded   ? m_tuning.groundAcceleration
                                        : m_tuning.airAcceleration);
        }
        if (k.swingLeft == 0 && !isDashing() && k.stunLeft == 0 && k.kickLeft == 0)
            k.facing = m_controls.direction() != 0 ? m_controls.direction() : scrolls() ? 1 : k.facing;

        const Length drift = m_around.belt + (k.crouching ? 0 : m_around.wind.x);
        Length wanted = k.velocity.x + m_world.state.scroll + drift;
        if (scrolls()) {
            const Box view = m_world.state.view().moved({m_world.state.scroll, 0});
            wanted = std::clamp(k.feet.x + wanted, view.left + standingSize.x, view.right - standingSize.x) -
                     k.feet.x;
        }
        wanted = std::clamp(wanted, -cellSide, cellSide);
        const Vec move =
            m_collider.walk(k.box(), wanted, k.velocity.y >= 0 || isDashing() ? cornerNudge : 0, k.grounded);
        k.feet = k.feet + move;
        if (move.x == wanted)
            return;
        // What presses her to a wall does not keep her from walking away from it.
        if (!scrolls() && k.velocity.x * wanted >= 0)
            k.velocity.x = 0;
        if (direction != signOf(wanted) || !(k.grounded || m_around.inWater))
            return;
        if (const Length pushed = pushCrate(m_world, k.box(), direction); pushed != 0) {
            k.feet = k.feet + m_collider.walk(k.box(), pushed, 0, k.grounded);
            k.velocity.x = pushed;
        }
    }

    Length nextFallSpeed() const {
        const Knight& k = m_knight;
        if (isDashing() && !scrolls())
            return dashVelocity().y;
        if (m_around.inWater) {
            const Length goal = holdsJump()                      ? -swimSpeed
                                : m_controls.holds(Button::Down) ? swimSpeed
                                                                 : sinkSpeed;
            return approach(k.velocity.y, goal,
                            k.velocity.y > goal ? 2 * m_tuning.risingGravity : m_tuning.risingGravity);
        }
        if (m_around.wind.y != 0 && !k.crouching && k.velocity.y >= m_around.wind.y)
            return approach(k.velocity.y, m_around.wind.y, m_tuning.fallingGravity);
        const Length gravity = k.velocity.y >= 0           ? m_tuning.fallingGravity
                               : k.jumping && !holdsJump() ? m_tuning.releasedGravity
                                                           : m_tuning.risingGravity;
        return std::min(k.velocity.y + gravity, k.sliding ? wallSlideSpeed : m_tuning.fastestFall);
    }

    void moveUpOrDown() {
        Knight& k = m_knight;
        k.velocity.y = nextFallSpeed();
        if (k.velocity.y < 0) {
            rise();
            return;
        }
        const Collider::Drop drop = m_collider.drop(k.box(), k.velocity.y);
        k.feet.y += drop.distance;
        if (drop.landed && !k.grounded && k.velocity.y > m_tuning.fastestFall / 3)
            m_world.tell(Event::Kind::Land, k.feet);
        k.jumping = false;
        k.grounded = drop.landed;
        k.platform = drop.platform;
        if (drop.landed)
            k.velocity.y = 0;
    }

    void rise() {
        Knight& k = m_knight;
        const Vec up{0, k.velocity.y};
        k.grounded = false;
        k.platform = -1;
        for (Length nudge = 0; nudge <= cornerNudge; nudge += unit) {
            for (const Vec aside : {Vec{nudge, 0}, Vec{-nudge, 0}}) {
                if (aside.x * k.velocity.x >= 0 && !m_collider.blocks(k.box().moved(aside + up))) {
                    k.feet = k.feet + aside + up;
                    return;
                }
            }
        }
        k.feet = k.feet + m_collider.sweep(k.box(), up);
        k.velocity.y = 0;
    }

    World& m_world;
    Knight& m_knight;
    Controls m_controls;
    Tuning m_tuning;
    Collider m_collider;
    Surroundings m_around;
};

Stance stanceOf(const Knight& knight, Length scroll) {
    if (knight.stunLeft > 0 || !knight.isAlive())
        return Stance::Hurt;
    if (knight.swingLeft > 0)
        return knight.thrusting ? Stance::Thrust : Stance::Attack;
    if (knight.dashLeft > 0)
        return Stance::Dash;
    if (knight.climbing)
        return Stance::Climb;
    if (knight.sliding)
        return Stance::Slide;
    if (!knight.grounded)
        return knight.velocity.y < 0 ? Stance::Jump : Stance::Fall;
    if (knight.crouching)
        return Stance::Crouch;
    return knight.velocity.x != 0 || scroll != 0 ? Stance::Run : Stance::Idle;
}

} // namespace

void rememberPresses(Knight& knight, Controls controls) {
    if (controls.pressed(Button::Jump) || controls.pressed(Button::Up))
        knight.jumpMemory = pressMemoryTicks + 1;
    if (controls.pressed(Button::Attack))
        knight.attackMemory = pressMemoryTicks + 1;
}

void moveKnight(World& world, Knight& knight, Controls controls) {
    KnightMotion(world, knight, controls).run();
}

void chooseStance(World& world, Knight& knight) {
    const Stance stance = stanceOf(knight, world.state.scroll);
    if (stance == Stance::Attack || stance == Stance::Thrust)
        knight.stanceAge = swingTicks - knight.swingLeft;
    else if (stance != knight.stance)
        knight.stanceAge = 0;
    else if (stance != Stance::Climb || knight.feet != knight.was)
        ++knight.stanceAge;
    knight.stance = stance;
}

} // namespace tricade::knight
