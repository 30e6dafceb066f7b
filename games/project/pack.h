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

/// Writes the project, and all that it uses, as one zip. The project itself is not changed. Nothing if it was
/// cancelled. Throws FileError.
std::optional<PackReport> packProject(const FileTypes& types, const Project& project, const QString& zipPath,
                                      WorkProgress& progress);

} // namespace tricade
