#include "editors/level/enemy/enemy_words.h"

namespace tricade::knight {

MovementWords wordsFor(Movement movement) {
    const QString speed = Tr::tr("Speed");
    switch (movement) {
    case Movement::Still: return {Tr::tr("Still"), Tr::tr("Stays where it is.")};
    case Movement::Patrol:
        return {Tr::tr("Patrol"), Tr::tr("Turns at walls and drops, and at its range unless that is 0."),
                speed, Tr::tr("Range")};
    case Movement::Wave:
        return {Tr::tr("Wave"), Tr::tr("Flies straight on, bobbing."), speed, Tr::tr("Bob"),
                Tr::tr("One bob")};
    case Movement::Hang:
        return {Tr::tr("Hang"), Tr::tr("Sinks on a thread to the ground, or by its range, and climbs back."),
                speed, Tr::tr("Range")};
    case Movement::Hop:
        return {Tr::tr("Hop"), Tr::tr("Leaps at the knight. It is stopped when it lands."), speed,
                Tr::tr("Height"), Tr::tr("Leaps every")};
    case Movement::Chase:
        return {Tr::tr("Chase"), Tr::tr("Follows the knight; through walls if it flies."), speed};
    case Movement::Charge:
        return {
            Tr::tr("Charge"),
            Tr::tr("Runs the way it faces until a wall or drop stops it. Aim it with a state that warns."),
            speed};
    case Movement::Swoop:
        return {Tr::tr("Swoop"),
                Tr::tr("Dives at her head and rises beyond her, where it is stopped."),
                {},
                {},
                Tr::tr("Takes")};
    case Movement::Orbit:
        return {Tr::tr("Orbit"),
                Tr::tr("Circles the place where it was put."),
                {},
                Tr::tr("Radius"),
                Tr::tr("One turn")};
    case Movement::Path: break;
    }
    return {Tr::tr("Path"), Tr::tr("Follows the path it is given in a level, or else patrols."), speed};
}

QStringList movementLabels() {
    QStringList labels;
    for (const auto& [movement, name] : movementNames)
        labels << wordsFor(movement).name;
    return labels;
}

QStringList attackLabels() {
    return {Tr::tr("Harmless"), Tr::tr("Touch"), Tr::tr("Touch and shots"), Tr::tr("Touch and spawning")};
}

QStringList aimLabels() {
    return {Tr::tr("At the knight"), Tr::tr("Straight ahead"), Tr::tr("Downwards"), Tr::tr("Lobbed at her"),
            Tr::tr("All round")};
}

QStringList guardLabels() {
    return {Tr::tr("Nowhere"), Tr::tr("In front"), Tr::tr("All round")};
}

QStringList conditionLabels() {
    return {Tr::tr("After a time"), Tr::tr("The knight is near"), Tr::tr("The knight is far"),
            Tr::tr("It is hit"),    Tr::tr("Health is below"),    Tr::tr("It is stopped")};
}

QStringList hitShapeLabels() {
    return {Tr::tr("Its pixels"), Tr::tr("A box"), Tr::tr("An ellipse")};
}

QString shortLabel(const Transition& transition) {
    switch (transition.when) {
    case Condition::After: return Tr::tr("%1 s").arg(transition.value);
    case Condition::KnightNear: return Tr::tr("near");
    case Condition::KnightFar: return Tr::tr("far");
    case Condition::Hit: return Tr::tr("hit");
    case Condition::HealthBelow: return Tr::tr("health < %1").arg(transition.value);
    case Condition::Blocked: break;
    }
    return Tr::tr("stopped");
}

} // namespace tricade::knight
