#pragma once

#include "editors/tiling/object_kind.h"
#include "games/knight/content/enemy_library.h"
#include "games/knight/content/level_look.h"

namespace tricade::knight {

/// Every kind of thing, and every enemy that can be read, sized for a map with such tiles.
QList<tiling::ObjectKind> paletteKinds(EnemyLibrary& enemies, QSize tileSize, const LevelLook& look);

QList<tiling::Choice> collisionChoices();

} // namespace tricade::knight
