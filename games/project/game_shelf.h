#pragma once

#include "games/project/project.h"

#include <QDir>
#include <QFileInfo>

namespace tricade {

/// The game files that the user has been given. The profile keeps a copy of each, so that it outlasts a
/// download or a memory stick.
class GameShelf {
public:
    explicit GameShelf(const QString& profileFolder) : m_folder(profileFolder + "/games") {}

    /// The latest first.
    QStringList files() const;
    /// Where the copy of a game is, or would be. A new version takes the place of the old.
    QString placeOf(const Manifest& game) const;

    /// Whether that very file is one of the shelf's.
    bool holds(const Project& game) const { return QFileInfo(game.root()).dir() == QDir(m_folder); }
    /// Throws FileError.
    void keep(const Project& game) const { copyFile(game.root(), placeOf(game.manifest())); }
    /// The player's progress stays. Throws FileError.
    void remove(const QString& file) const;

private:
    QString m_folder;
};

} // namespace tricade
