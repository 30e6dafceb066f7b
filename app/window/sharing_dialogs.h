#pragma once

#include "games/engine/game_module.h"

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
    /// Whose pack of content it was; null for a project.
    const GameModule* game;
};

/// Asks where to unpack a project or a game's pack of content, and does it. Nothing if the user cancels.
std::optional<Unpacked> askToUnpack(QWidget* parent, const QString& zipPath,
                                    const std::vector<GameModule>& games,
                                    const std::function<Project()>& ownProject);

} // namespace tricade
