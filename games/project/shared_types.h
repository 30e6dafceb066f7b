#pragma once

#include "games/project/file_type.h"

// The kinds of file that belong to no game.
namespace tricade {

inline constexpr auto manifestTypeId = "project";
inline constexpr auto replayTypeId = "replay";
inline constexpr auto zipTypeId = "zip";
inline constexpr auto gameFileTypeId = "game";
inline constexpr auto sentRunsTypeId = "sent-runs";
inline constexpr auto feedbackTypeId = "feedback";
inline constexpr auto pictureTypeId = "picture";

/// Where a project keeps what its documents show and play.
inline constexpr auto picturesFolder = "pictures";
inline constexpr auto soundsFolder = "sounds";

std::vector<FileTypePointer> sharedFileTypes();
FileTypePointer manifestType();

/// Files that it names, and that are missing.
Problems manifestProblems(const Manifest& manifest, const QString& root);

} // namespace tricade
