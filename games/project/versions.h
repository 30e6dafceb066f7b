#pragma once

#include "games/core/file_error.h"
#include "games/core/files.h"

#include <QDateTime>

#include <vector>

// Earlier saved versions of the user's files. They are plain copies in the profile's folder.
namespace tricade {

struct Version {
    /// The copy.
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

/// Newest first.
std::vector<Version> versionsOf(const QString& path);

/// Adds a version unless it is the newest saved one already, and drops the oldest beyond the budget. A save
/// must go on without it, so a failure is returned, not thrown.
std::optional<FileError> keepVersion(const QString& path, const QByteArray& bytes, const QDateTime& savedAt,
                                     VersionBudget budget = {});

/// The same for changes that are about to be replaced. Throws FileError.
void keepUnsavedVersion(const QString& path, const QByteArray& bytes);

/// Heads the error of a file that cannot be opened, and points to its versions if it has any.
QString cannotOpenHeadline(const QString& path);

/// writeFile, with both what was there and what is written kept as versions.
void writeKeepingVersions(const QString& path, const QByteArray& bytes);

/// So that a renamed file keeps its past.
void moveVersions(const QString& from, const QString& to);

} // namespace tricade
