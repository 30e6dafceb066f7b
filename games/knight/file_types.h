#pragma once

#include "games/knight/content/enemy_kind.h"
#include "games/project/file_type.h"

namespace tricade::knight {

FileTypePointer levelType();
FileTypePointer enemyType();
/// The profile's record of the campaign, which names levels.
FileTypePointer progressType();

/// Throws FileError.
const EnemyKind& enemyOf(const SourceFile& file);
/// What is wrong with the enemy called `name`. `home` is where it is or will be saved, which decides what it
/// can spawn.
Problems checkEnemy(const EnemyKind& kind, const QString& name, const QString& home);

} // namespace tricade::knight
