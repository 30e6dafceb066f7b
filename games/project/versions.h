#pragma once

#include "games/core/file_error.h"
#include "games/core/files.h"

#include <QDateTime>

#include <vector>

namespace tricade {

struct Version {
    /// The copy. Its extension names its format, which for unsaved changes may differ from the file's.
    QString file;
    QDateTime savedAt;
    qint64 size = 0;
    QString hash;
    /// Changes that something replaced before they were saved.
    bool wasNeverSaved = false;
};

struct VersionBudget {
    qint64 bytesInAll = 512 * mebibyte;
    int versionsOfAFile = 100;
};

/// Earlier versions of the user's files. They are plain copies in the profile's folder.
class Versions {
public:
    explicit Versions(const QString& profileFolder, VersionBudget budget = {});

    /// Newest first.
    std::vector<Version> of(const QString& path) const;

    /// Adds a version, unless it is the newest saved one already. A save must go on without it, so a
    /// failure is returned, not thrown. Call prune() afterwards.
    std::optional<FileError> keep(const QString& path, const QByteArray& bytes,
                                  const QDateTime& savedAt) const;
    /// The same for what is at `path` now, however large.
    std::optional<FileError> keepFile(const QString& path) const;
    /// For changes that are about to be replaced, in the format of `extension`. Throws FileError.
    void keepUnsaved(const QString& path, const QByteArray& bytes, const QString& extension) const;
    /// Drops old versions until the rest are within the budget. The newest two of `spared` always stay.
    void prune(const QString& spared = {}) const;

    /// writeFile, with both what was there and what is written kept as versions.
    void write(const QString& path, const QByteArray& bytes) const;
    /// So that a renamed file keeps its past.
    void move(const QString& from, const QString& to) const;

    /// Heads the error of a file that cannot be opened, and points to its versions if it has any.
    QString cannotOpenHeadline(const QString& path) const;

private:
    QString folderOf(const QString& path) const;
    /// `writeCopy` is told where the copy goes.
    void add(const QString& path, const Version& version, const QString& extension,
             const std::function<void(const QString&)>& writeCopy) const;

    QString m_root;
    VersionBudget m_budget;
};

} // namespace tricade
