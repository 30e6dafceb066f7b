#pragma once

#include "games/project/file_types.h"

// Deleting a project's files so that it can be undone.
namespace tricade {

/// What goes along when the file is deleted or renamed: for one that has a folder to itself, that folder.
QString withOwnFolder(const FileTypes& types, const QString& path);

/// Moves it into the project's ".deleted" folder, and gives its place there, from which moveFile brings it
/// back. What has lain there for 30 days is cleared out. Throws FileError.
QString deleteFile(const QString& path);

} // namespace tricade
