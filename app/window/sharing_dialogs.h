#pragma once

#include "app/catalog.h"

#include <functional>

class QWidget;

// Packing and unpacking from the window. These throw FileError.
namespace tricade {

class UserSettings;
class Workspace;

/// Before the project is played or packed, which takes what is on the disk. False if the user cancels.
bool offerToSaveAll(Workspace& workspace);

/// Asks where the zip goes, and says what went into it.
void askToPack(QWidget* parent, const FileTypes& types, const Versions& versions, const Project& project);

enum class Sharing { GameFile, Export };

/// Lists what a player would run into, and then asks where the game goes. Gives the file that the user would
/// rather mend first, if any.
QString askToShare(QWidget* parent, const GameCatalog& catalog, const Versions& versions,
                   const Project& project, Sharing how);

/// Keeps the runs that a player has sent with the project, and lists them by stage. Gives the stage that the
/// user wants to see, if any.
QString showFeedback(QWidget* parent, const FileTypes& types, const Project& project, const QString& path);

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
