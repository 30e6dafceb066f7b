#pragma once

#include "games/project/project.h"

// Where a project keeps songs.
namespace tricade::taptap {

inline constexpr auto songTypeId = "song";
inline constexpr auto songsFolder = "songs";

/// Of a song with both an .ssc and an .sm, the .ssc.
QStringList songsIn(const Project& project);

} // namespace tricade::taptap
