#pragma once

#include "games/project/source_file.h"

#include <QImage>
#include <QStringList>

#include <functional>

namespace tricade {

/// What restoring an earlier version of a file would do.
struct VersionDifference {
    /// "Brings back 3 notes in Hard 9". If there are none, the files are compared as text.
    QStringList effects;
    /// Of the earlier version, where it differs. May be null.
    QImage picture;
};

inline constexpr QSize versionPictureSize{560, 280};

/// Throws FileError if either cannot be read.
using VersionComparer =
    std::function<VersionDifference(const SourceFile& earlier, const SourceFile& present)>;

} // namespace tricade
