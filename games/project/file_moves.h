#pragma once

#include "games/project/links.h"

#include <vector>

// Renaming and deleting a project's files, so that it can be undone. All that write throw FileError, and
// then nothing has changed.
namespace tricade {

/// Whether the file, holding those bytes, has a link to `target` or to anything under it. One that cannot be
/// understood counts if it mentions the name.
bool usesFile(const QString& path, const QByteArray& bytes, const QString& target, const Relinker& relink);

/// The files of the project around `target` (of its folder, if there is none) that use it.
QStringList usersOf(const QString& target, const Relinker& relink);

struct FileMove {
    struct Rewrite {
        QString path;
        QByteArray before;
        QByteArray after;
    };

    QString from;
    QString to;
    std::vector<Rewrite> rewrites;
    /// Users that cannot be understood, and so keep the old name.
    QStringList notUpdated;
};

/// Renames it within its folder, and updates `users`, their earlier versions, and the player's replays and
/// progress.
FileMove renameFile(const QString& from, const QString& to, QStringList users, const Relinker& relink);
/// A user that has not changed since gets its old bytes back; any other is updated again.
void undoRename(const FileMove& move, const Relinker& relink);

/// What goes when the document is deleted: for a song alone in its folder, that folder.
QString deletedWith(const QString& path);
/// Moves it to the project's ".deleted" folder, and clears out what has lain there for 30 days.
FileMove deleteFile(const QString& path);
void undoDelete(const FileMove& move);

} // namespace tricade
