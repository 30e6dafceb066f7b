#pragma once

#include "games/project/project.h"

#include <QByteArray>

#include <functional>

namespace tricade {

/// One file's use of another.
struct Link {
    /// Absolute. It need not exist.
    QString target;
    /// Where a project keeps such a file; nothing if it belongs beside its user.
    std::optional<Shelf> shelf;
};

/// Gives the path that a link should lead to from now on.
using Redirect = std::function<QString(const Link&)>;

/// A file's bytes as they must be at `newPath`, with each link redirected; nothing if they can stay as they
/// are. Throws FileError.
using Relinker = std::function<std::optional<QByteArray>(const QString& path, const QByteArray& bytes,
                                                         const QString& newPath, const Redirect&)>;

/// By the extension.
bool mayHoldLinks(const QString& path);

/// Every file under the folder that is neither hidden nor reached through a symbolic link to a folder,
/// sorted.
QStringList filesUnder(const QString& folder);

/// As filesUnder, and also through a shelf or a song's folder that is a symbolic link.
QStringList filesOfProject(const QString& root);

} // namespace tricade
