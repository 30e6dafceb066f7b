#pragma once

#include "games/knight/content/figure.h"

#include <algorithm>

// An enemy as its file describes it. Lengths are in units, speeds in units a second.
namespace tricade::knight {

enum class Movement { Still, Patrol, Wave, Hang, Hop, Chase, Charge, Swoop, Orbit, Path };
inline constexpr EnumNames<Movement, 10> movementNames{{{Movement::Still, "still"},
                                                        {Movement::Patrol, "patrol"},
                                                        {Movement::Wave, "wave"},
                                                        {Movement::Hang, "hang"},
                                                        {Movement::Hop, "hop"},
                                                        {Movement::Chase, "chase"},
                                                        {Movement::Charge, "charge"},
                                                        {Movement::Swoop, "swoop"},
                                                        {Movement::Orbit, "orbit"},
                                                        {Movement::Path, "path"}}};

/// All but None also hurt by touch.
enum class AttackKind { None, Contact, Projectile, Spawn };
inline constexpr EnumNames<AttackKind, 4> attackNames{{{AttackKind::None, "none"},
                                                       {AttackKind::Contact, "contact"},
                                                       {AttackKind::Projectile, "projectile"},
                                                       {AttackKind::Spawn, "spawn"}}};

enum class Aim { Knight, Ahead, Down, Lob, Ring };
inline constexpr EnumNames<Aim, 5> aimNames{{{Aim::Knight, "knight"},
                                             {Aim::Ahead, "ahead"},
                                             {Aim::Down, "down"},
                                             {Aim::Lob, "lob"},
                                             {Aim::Ring, "ring"}}};

/// Where the sword glances off.
enum class Guard { None, Front, All };
inline constexpr EnumNames<Guard, 3> guardNames{
    {{Guard::None, "none"}, {Guard::Front, "front"}, {Guard::All, "all"}}};

enum class Condition { After, KnightNear, KnightFar, Hit, HealthBelow, Blocked };
inline constexpr EnumNames<Condition, 6> conditionNames{{{Condition::After, "after"},
                                                         {Condition::KnightNear, "knight_near"},
                                                         {Condition::KnightFar, "knight_far"},
                                                         {Condition::Hit, "hit"},
                                                         {Condition::HealthBelow, "health_below"},
                                                         {Condition::Blocked, "blocked"}}};

enum class HitShape { Pixels, Box, Ellipse };
inline constexpr EnumNames<HitShape, 3> hitShapeNames{
    {{HitShape::Pixels, "pixels"}, {HitShape::Box, "box"}, {HitShape::Ellipse, "ellipse"}}};

inline constexpr int fastestEnemy = 1500;
inline constexpr int farthestRange = 5000;
inline constexpr double shortestPeriod = 0.1;
inline constexpr double longestPeriod = 600;
inline constexpr int mostShotsAtOnce = 24;
inline constexpr int smallestEnemy = 14;
inline constexpr int largestEnemy = 480;
inline constexpr int mostStates = 256;
inline constexpr int mostHealth = 999;

constexpr QSize withinEnemyLimits(QSize size) {
    return size.expandedTo({smallestEnemy, smallestEnemy}).boundedTo({largestEnemy, largestEnemy});
}

struct Attack {
    AttackKind kind = AttackKind::Contact;
    /// Seconds between shots or spawns. The first comes after half of that.
    double every = 2;
    int count = 1;
    int speed = 240;
    Aim aim = Aim::Knight;
    /// What it spawns: the name of an enemy file.
    QString enemy;

    bool operator==(const Attack&) const = default;
};

struct Transition {
    Condition when = Condition::After;
    /// Seconds, units or health, as the condition needs.
    double value = 1;
    /// An index into the enemy's states.
    int to = 0;

    bool operator==(const Transition&) const = default;
};

struct EnemyState {
    QString name;
    QString animation;
    Movement movement = Movement::Still;
    /// On entering the state, each enemy draws a speed from `speed` to `speed + extraSpeed`; likewise a
    /// range.
    int speed = 60;
    int extraSpeed = 0;
    int range = 0;
    int extraRange = 0;
    /// Seconds.
    double period = 2;
    Guard guard = Guard::None;
    /// It flashes, to warn of what comes next.
    bool warns = false;
    Attack attack;
    /// The first that applies is taken.
    QList<Transition> transitions;

    bool operator==(const EnemyState&) const = default;
};

struct EnemyKind {
    QString title;
    Figure figure;
    QSize size{48, 48};
    HitShape hitShape = HitShape::Pixels;
    int health = 1;
    int damage = 1;
    int points = 1;
    /// Otherwise it falls, and walls stop it.
    bool flies = false;
    bool boss = false;
    /// It starts in the first. Never empty.
    QList<EnemyState> states{EnemyState{.name = "start"}};
    /// Top-level fields of the file that this version does not know; they are saved again.
    QJsonObject unknown;

    /// `size`, in the rules' lengths.
    Vec bodySize() const { return {size.width() * unit, size.height() * unit}; }
    bool isAlwaysGuarded() const {
        return std::ranges::all_of(states, [](const EnemyState& state) { return state.guard == Guard::All; });
    }
    /// It hurts nobody, and is the same at every moment.
    bool isInert() const {
        const EnemyState& state = states.first();
        return flies && hitShape != HitShape::Pixels && state.transitions.isEmpty() &&
               state.movement == Movement::Still && state.attack.kind == AttackKind::None;
    }

    /// Changes the art, and with it the size and any animation that the new art lacks.
    void wear(const Figure& art) {
        figure = art;
        size = withinEnemyLimits(art.frameSize);
        for (EnemyState& state : states)
            state.animation = art.animations[art.indexOf(state.animation)].name;
    }

    bool operator==(const EnemyKind&) const = default;
};

} // namespace tricade::knight
