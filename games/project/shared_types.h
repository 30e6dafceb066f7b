#pragma once

#include "games/project/file_type.h"

// The kinds of file that belong to no game.
namespace tricade {

inline constexpr auto manifestTypeId = "project";
inline constexpr auto replayTypeId = "replay";
inline constexpr auto zipTypeId = "zip";
inline constexpr auto pictureTypeId = "picture";

std::vector<FileTypePointer> sharedFileTypes();

} // namespace tricade
