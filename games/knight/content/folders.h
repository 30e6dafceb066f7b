#pragma once

#include "games/tilemap/project_maps.h"

// Where a project keeps this game's files.
namespace tricade::knight {

inline constexpr auto levelTypeId = "level";
inline constexpr auto levelsFolder = "levels";
inline constexpr auto enemyTypeId = "enemy";
inline constexpr auto enemiesFolder = "enemies";
inline constexpr auto heroTypeId = "hero";
inline constexpr auto heroesFolder = "heroes";
inline constexpr auto sceneryTypeId = "scenery";
inline constexpr auto sceneryFolder = "scenery";
inline constexpr auto skinTypeId = "skin";
inline constexpr auto skinsFolder = "skins";

/// The levels of its chapters, in order. Throws FileError.
inline QStringList campaignOf(const Project& project) {
    return tilemap::mapsInChapters(project, levelsFolder);
}

inline QStringList levelsIn(const Project& project) {
    return tilemap::mapsIn(project, levelsFolder);
}

} // namespace tricade::knight
