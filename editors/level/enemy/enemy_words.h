#pragma once

#include "games/knight/content/enemy_kind.h"

namespace tricade::knight {

/// What a movement does, and what its numbers mean for it. One that it does not use has no label.
struct MovementWords {
    QString name;
    QString help;
    QString speed;
    QString range;
    QString period;
};

MovementWords wordsFor(Movement movement);

// In the order of each enum.
QStringList movementLabels();
QStringList attackLabels();
QStringList aimLabels();
QStringList guardLabels();
QStringList conditionLabels();
QStringList hitShapeLabels();

/// For an arrow of the graph: "2 s", "near".
QString shortLabel(const Transition& transition);

} // namespace tricade::knight
