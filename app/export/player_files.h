#pragma once

#include "games/core/system.h"

namespace tricade {

/// What an exported game is called, beside its program.
inline constexpr auto exportedGameName = "game.tcgame";

/// A player as the build gathers it: a folder with the program, its libraries and their notices.
struct PlayerFiles {
    System system = thisSystem;
    QString folder;
    QString program;

    /// Of this version. An exported game's own program counts too. Needs an application object.
    static std::optional<PlayerFiles> find(System system);
    /// Says that there is none, and where one would be found.
    static QString howToInstall(System system);

    /// All that goes along with the program, relative to the folder.
    QStringList companions() const;
};

/// "Linux" or "Windows".
QString labelOf(System system);

/// The system for which a game has been exported into that folder, if one has.
std::optional<System> systemOfExport(const QString& folder);

} // namespace tricade
