#pragma once

#include "games/project/project.h"

// Where a project keeps songs.
namespace tricade::taptap {

inline constexpr auto songTypeId = "song";
inline constexpr auto songsFolder = "songs";

/// In a folder, files of an earlier one hide those of a later one.
QStringList simfileExtensions();
/// Leaves out the simfiles that others hide, and whatever is no simfile.
QStringList visibleSimfiles(QStringList paths);

QStringList songsIn(const Project& project);

} // namespace tricade::taptap
