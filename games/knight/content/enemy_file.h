#pragma once

#include "games/core/files.h"
#include "games/knight/content/enemy_kind.h"

namespace tricade::knight {

inline constexpr JsonFormat enemyFormat{"tricade-enemy", 1};
inline constexpr qint64 largestEnemyFile = 32 * mebibyte;

/// Throws FileError, naming the field.
EnemyKind parseEnemy(QByteArrayView bytes, const QString& path);
EnemyKind readEnemy(const QString& path);
QByteArray serializeEnemy(const EnemyKind& kind, const QString& path);

} // namespace tricade::knight
