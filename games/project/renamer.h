#pragma once

#include "games/project/file_types.h"
#include "games/project/versions.h"

namespace tricade {

struct Rename {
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

    /// `to` is in a folder of another name, which the file's whole folder is to take.
    bool takesFolder() const;
    /// The file, or its folder if that is renamed too.
    QString target() const;
    /// Where that path leads afterwards.
    QString placeOf(const QString& path) const;
};

/// Renames a file together with every reference to it.
///
/// No reference is broken at any moment: the file has both names while its users are rewritten, and loses the
/// old one last. A note in the profile lets the next start finish a rename that was cut off. A folder
/// changes its name in one step, and its users follow at once, or else at that next start.
class Renamer {
public:
    /// What finishInterrupted() did about one rename.
    struct Finished {
        Rename rename;
        /// If there is one, the file still has both names.
        std::optional<FileError> failure;
    };

    Renamer(const FileTypes& types, const QString& profileFolder);

    /// Renames it, and its folder if `to` has that under another name. Updates `users`, their earlier
    /// versions, and the player's replays and progress. Throws FileError, and then nothing has changed.
    Rename rename(const QString& from, const QString& to, const QStringList& users) const;
    /// A user that has not changed since gets its old bytes back; any other is updated again. Throws
    /// FileError.
    void undo(const Rename& done) const;
    std::vector<Finished> finishInterrupted() const;

private:
    Rename plan(const QString& from, const QString& to, QStringList users) const;
    void carryOut(const Rename& rename) const;
    void moveWithFolder(const Rename& rename) const;
    void dropOldName(const Rename& rename) const;
    void updateVersions(const Rename& rename) const;
    std::optional<Finished> finish(const QString& note) const;

    const FileTypes& m_types;
    QString m_profileFolder;
    Versions m_versions;
};

/// The note of a rename that is under way: `from` and `to` alone. Throws FileError.
Rename parseRenameNote(QByteArrayView bytes, const QString& file);
QByteArray serializeRenameNote(const Rename& rename);

} // namespace tricade
