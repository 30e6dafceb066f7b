#pragma once

#include "editors/level/enemy/enemy_document.h"
#include "games/engine/menu/inspector.h"

namespace tricade::knight {

void buildEnemyForm(Inspector& form, EnemyDocument& document, const std::function<void()>& importSheet);
void buildStateForm(Inspector& form, EnemyDocument& document, int state);

/// When this changes the forms have other fields, and must be built again.
QStringList formShape(const EnemyKind& kind, int state);

/// "rest", or "rest 2" if that is taken.
QString unusedStateName(const EnemyKind& kind, const QString& wanted);

} // namespace tricade::knight
