#pragma once

#include "games/knight/content/level.h"

// Changing any of these changes what old replays give: raise rulesVersion with it.
namespace tricade::knight {

inline constexpr int rulesVersion = 2;
/// Later versions differ only in their LevelReading, which shows in a level's hash, so they share its scores.
inline constexpr int scoredRulesVersion = 1;

inline constexpr Vec standingSize{22 * unit, 59 * unit};
inline constexpr Vec crouchingSize{22 * unit, 38 * unit};

inline constexpr Ticks swingTicks = 36;
/// The part of a swing that cuts.
inline constexpr Ticks firstCuttingTick = 3;
inline constexpr Ticks lastCuttingTick = 29;
inline constexpr Length swordReach = 66 * unit;
inline constexpr Length swordAboveHead = 14 * unit;

inline constexpr Ticks stunTicks = 36;
inline constexpr Ticks safeTicks = 120;
inline constexpr Ticks hitFreezeTicks = 5;
inline constexpr Vec knockBack{perSecond(170), perSecond(300)};

inline constexpr Ticks ledgeGraceTicks = 12;
inline constexpr Ticks pressMemoryTicks = 12;
/// A corner that overlaps her by no more than this moves her aside rather than stopping her.
inline constexpr Length cornerNudge = 8 * unit;
inline constexpr Length climbSpeed = perSecond(170);
inline constexpr Length springSpeed = perSecond(985);
inline constexpr Length spikeBounce = perSecond(520);

/// Spikes and springs fill only this much of their cell.
inline constexpr Length fittingHeight = 14 * unit;

inline constexpr Length wallSlideSpeed = perSecond(110);
/// A wall this near can be jumped from.
inline constexpr Length wallReach = 4 * unit;
/// After a wall jump she flies away from the wall for this long, whatever is held.
inline constexpr Ticks wallKickTicks = 16;
/// From her feet downwards.
inline constexpr Vec thrustSize{40 * unit, 38 * unit};

inline constexpr Length iceAcceleration = perSecondSquared(380);
inline constexpr Length swimSpeed = perSecond(160);
inline constexpr Length sinkSpeed = perSecond(70);
inline constexpr Length pushSpeed = perSecond(110);
/// A crate is this much narrower than it looks, so that it drops into a hole of its own width.
inline constexpr Length crateSlack = 4 * unit;

inline constexpr Ticks liftFallsAfter = 54;
inline constexpr Ticks liftReturnsAfter = 420;
inline constexpr Length fastestLiftFall = perSecond(480);

inline constexpr Ticks crumblesAfter = 54;
inline constexpr Ticks crumbleReturnsAfter = 380;

inline constexpr Length enemyGravity = perSecondSquared(1800);
inline constexpr Length lobGravity = perSecondSquared(720);
inline constexpr Vec shotSize{14 * unit, 14 * unit};

/// Past these, spawning waits.
inline constexpr std::size_t mostEnemies = 2500;
inline constexpr std::size_t mostShots = 1000;

/// Speeds are lengths a tick.
struct Tuning {
    Length run;
    Length groundAcceleration;
    Length airAcceleration;
    Length jump;
    Length risingGravity;
    /// While still rising with the key let go.
    Length releasedGravity;
    Length fallingGravity;
    Length fastestFall;
    Length dash;
    Ticks dashTicks;
    Ticks dashRest;
};

/// A jump of 102 ticks that is 325 high. In a self-scrolling level a dash triples the scroll instead.
inline constexpr Tuning classicTuning{.run = perSecond(600),
                                      .groundAcceleration = perSecond(1200),
                                      .airAcceleration = perSecond(1200),
                                      .jump = 15'450,
                                      .risingGravity = 300,
                                      .releasedGravity = 300,
                                      .fallingGravity = 300,
                                      .fastestFall = perSecond(1600),
                                      .dash = perSecond(1080),
                                      .dashTicks = 36,
                                      .dashRest = 84};

/// With the knight's own movement, a full jump clears three cells and a half upwards, or five across.
constexpr Tuning platformTuning(const HeroMovement& movement) {
    const auto timesGravity = [&](std::int64_t usual) {
        return perSecondSquared(usual * movement.gravity / HeroMovement().gravity);
    };
    return {.run = perSecond(movement.run),
            .groundAcceleration = perSecondSquared(3600),
            .airAcceleration = perSecondSquared(2400),
            .jump = perSecond(movement.jump),
            .risingGravity = perSecondSquared(movement.gravity),
            .releasedGravity = timesGravity(5400),
            .fallingGravity = timesGravity(2400),
            .fastestFall = perSecond(760),
            .dash = perSecond(movement.dash),
            .dashTicks = 24,
            .dashRest = 42};
}

/// How high she rises from that upward speed, with the key held.
constexpr Length riseFrom(Length speed, const Tuning& tuning) {
    return speed * speed / (2 * tuning.risingGravity);
}
constexpr Length doubleJumpOf(const Tuning& tuning) {
    return tuning.jump * 9 / 10;
}

inline Length springSpeedOf(const Level& level) {
    return level.isClassic() ? classicTuning.jump * 5 / 4 : springSpeed;
}

inline Tuning tuningOf(const Level& level) {
    return level.isClassic() ? classicTuning : platformTuning(level.settings.movement);
}

} // namespace tricade::knight
