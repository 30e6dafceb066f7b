#pragma once

#include "games/tilemap/project_maps.h"

// Where a project keeps maps and mixes of rules.
namespace tricade::interloper {

inline constexpr auto mapTypeId = "interloper-map";
inline constexpr auto mapsFolder = "maps";
inline constexpr auto rulesTypeId = "interloper-rules";
inline constexpr auto rulesFolder = "rules";

inline QStringList mapsIn(const Project& project) {
    return tilemap::mapsIn(project, mapsFolder, {"board"});
}

inline QStringList ruleFilesIn(const Project& project) {
    return project.files(rulesFolder, {"json"});
}

} // namespace tricade::interloper
