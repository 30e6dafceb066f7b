#pragma once

#include "games/tilemap/project_maps.h"

// Where a project keeps levels and enemies.
namespace tricade::knight {

inline constexpr auto levelTypeId = "level";
inline constexpr auto levelsFolder = "levels";
inline constexpr auto enemyTypeId = "enemy";
inline constexpr auto enemiesFolder = "enemies";

inline QStringList levelsIn(const Project& project) {
    return tilemap::mapsIn(project, levelsFolder);
}

} // namespace tricade::knight
