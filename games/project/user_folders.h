#pragma once

#include <QStandardPaths>

// Where the user's own things are kept. The environment variable TRICADE_HOME moves all of them into one
// folder.
namespace tricade {

/// For the profile, the cache, documents, pictures or downloads.
QString userFolder(QStandardPaths::StandardLocation kind);

/// Where whatever belongs to the user, and to no project, is kept.
inline QString profileFolder() {
    return userFolder(QStandardPaths::AppDataLocation);
}

/// Where new projects go unless the user chooses another place.
inline QString projectsFolder() {
    return userFolder(QStandardPaths::DocumentsLocation) + "/Tricade";
}

/// Must come before any of these folders, or any setting, is used.
void setUpUserFolders();

/// From now on the profile, the cache and the settings are those of that exported game, and not Tricade's.
void keepSavesApart(const QString& gameId);

} // namespace tricade
