#pragma once

#include "app/common/game_catalog.h"
#include "games/core/work_progress.h"

namespace tricade {

struct FileProblem {
    QString file;
    Problem problem;
};

/// The problems of one file; one that cannot be read has that as its error.
Problems problemsOfFile(const FileTypes& types, const QString& path);

/// What a player of the game would run into: stages that cannot be started or won, and pictures and sound
/// that are missing or damaged. It takes up to a second for each stage. Throws FileError.
std::vector<FileProblem> playerProblems(const GameCatalog& catalog, const Project& project,
                                        WorkProgress& progress);

} // namespace tricade
