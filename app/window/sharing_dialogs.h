#pragma once

#include "games/project/project.h"

#include <functional>

class QWidget;

// Packing and unpacking from the window. Both throw FileError.
namespace tricade {

class UserSettings;
class Workspace;

/// Offers to save what is unsaved, asks where the zip goes, and says what went into it.
void askToPack(Workspace& workspace, const Project& project);

struct Unpacked {
    QString folder;
    /// Otherwise it is songs, which are in the song list now.
    bool isProject;
};

/// Asks where to unpack a project or a pack of songs, and does it. Nothing if the user cancels.
std::optional<Unpacked> askToUnpack(QWidget* parent, UserSettings& settings, const QString& zipPath,
                                    const std::function<Project()>& ownProject);

} // namespace tricade
