#pragma once

#include "games/project/file_types.h"

namespace tricade {

/// Whether the file has a link to `target` or to anything under it. One that cannot be understood counts if
/// it mentions the name.
bool usesFile(const FileTypes& types, const SourceFile& file, const QString& target);

/// The files of the project around `target` (of its folder, if there is none) that use it. Throws FileError.
QStringList usersOf(const FileTypes& types, const QString& target);

} // namespace tricade
