#pragma once

#include "games/core/work_progress.h"
#include "games/project/file_types.h"

namespace tricade {

struct PackReport {
    qsizetype files = 0;
    /// What was brought in from beyond the project's folder.
    QStringList outside;
    /// Files that are missing or cannot be understood, a message each.
    QStringList warnings;
};

/// Writes the project, and all that it uses, as one zip or, by the extension, as a game file. The project
/// itself is not changed. Nothing if it was cancelled. Throws FileError.
std::optional<PackReport> packProject(const FileTypes& types, const Project& project, const QString& zipPath,
                                      WorkProgress& progress);

/// Starts a project in `folder`, which must not exist, as a copy of a game file or a template. It is a game
/// of its own from then on. Nothing if it was cancelled. Throws FileError.
std::optional<Project> copyAsNewProject(const Project& original, const QString& folder, const QString& title,
                                        WorkProgress& progress);

} // namespace tricade
