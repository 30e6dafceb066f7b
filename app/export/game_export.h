#pragma once

#include "app/export/player_files.h"
#include "games/project/pack.h"
#include "games/project/versions.h"

namespace tricade {

struct ExportPlan {
    QString folder;
    PlayerFiles player;
    /// Also writes into a folder that holds something else. What it replaces there is kept as a version.
    bool force = false;
    /// Also writes the whole folder as a new zip beside it.
    bool zips = false;
};

struct ExportReport {
    QString program;
    qsizetype files = 0;
    qint64 bytes = 0;
    PackReport pack;
    /// Nothing if none was asked for, or that step was cancelled.
    std::optional<QString> zip;
};

/// Writes a folder that plays the project or game file with nothing installed. It may be new, empty or an
/// earlier export, in which other files stay. Nothing if it was cancelled. Throws FileError or
/// OverwriteError.
std::optional<ExportReport> exportGame(const FileTypes& types, const Versions& versions,
                                       const Project& project, const ExportPlan& plan,
                                       WorkProgress& progress);

} // namespace tricade
