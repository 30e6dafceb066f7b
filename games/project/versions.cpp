#include "games/project/versions.h"

#include "games/core/tr.h"
#include "games/project/profile_folder.h"

#include <QDir>

#include <algorithm>

namespace tricade {
namespace {

constexpr QLatin1String neverSavedMark("-unsaved");

QDir versionsRoot() {
    return {profileFolder() + "/versions"};
}

/// The name is there for someone who comes looking with a file manager.
QString versionsFolderOf(const QString& path) {
    const QFileInfo file(path);
    return versionsRoot().filePath(fileNameFor(file.fileName()).left(40) + ' ' +
                                   contentHash(QDir::cleanPath(file.absoluteFilePath()).toUtf8()));
}

/// Each is named "MILLISECONDS-HASH.EXTENSION", perhaps with the mark before the dot.
std::vector<Version> versionsIn(const QString& folder) {
    std::vector<Version> versions;
    for (const QFileInfo& file : QDir(folder).entryInfoList({"*-*"}, QDir::Files, QDir::NoSort)) {
        versions.push_back(
            {file.filePath(), QDateTime::fromMSecsSinceEpoch(file.baseName().section('-', 0, 0).toLongLong()),
             file.size(), file.baseName().section('-', 1, 1), file.baseName().endsWith(neverSavedMark)});
    }
    std::ranges::sort(versions, std::greater(), &Version::savedAt);
    return versions;
}

/// A few huge maps must not push out the past of every small file, so the fattest history gives way first.
void pruneVersions(qint64 mostBytes) {
    struct History {
        QString folder;
        std::vector<Version> versions;
        qint64 size = 0;
    };
    std::vector<History> histories;
    qint64 total = 0;
    for (const QFileInfo& folder : versionsRoot().entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        History& history = histories.emplace_back(History{folder.filePath(), versionsIn(folder.filePath())});
        for (const Version& version : history.versions)
            history.size += version.size;
        total += history.size;
    }
    while (total > mostBytes) {
        History& fattest = *std::ranges::max_element(histories, {}, &History::size);
        QFile::remove(fattest.versions.back().file);
        fattest.size -= fattest.versions.back().size;
        total -= fattest.versions.back().size;
        fattest.versions.pop_back();
        if (fattest.versions.empty())
            QDir().rmdir(fattest.folder);
    }
}

void addVersion(const QString& path, const QByteArray& bytes, const QDateTime& savedAt, bool wasNeverSaved,
                VersionBudget budget) {
    const QString hash = contentHash(bytes);
    const std::vector<Version> older = versionsOf(path);
    if (const auto newest = std::ranges::find(older, wasNeverSaved, &Version::wasNeverSaved);
        newest != older.end() && newest->hash == hash)
        return;
    // The order must be the order of keeping, whatever the clock or a file's date says.
    const qint64 millis = std::max(savedAt.toMSecsSinceEpoch(),
                                   older.empty() ? 0 : older.front().savedAt.toMSecsSinceEpoch() + 1);
    writeFile(versionsFolderOf(path) + '/' + QString::number(millis) + '-' + hash +
                  (wasNeverSaved ? neverSavedMark : QLatin1String()) + '.' + extensionOf(path),
              bytes);
    for (std::size_t index = budget.versionsOfAFile - 1; index < older.size(); ++index)
        QFile::remove(older[index].file);
    pruneVersions(budget.bytesInAll);
}

} // namespace

std::vector<Version> versionsOf(const QString& path) {
    return versionsIn(versionsFolderOf(path));
}

std::optional<FileError> keepVersion(const QString& path, const QByteArray& bytes, const QDateTime& savedAt,
                                     VersionBudget budget) {
    try {
        addVersion(path, bytes, savedAt, false, budget);
    } catch (const FileError& error) {
        return error;
    }
    return std::nullopt;
}

void keepUnsavedVersion(const QString& path, const QByteArray& bytes) {
    addVersion(path, bytes, QDateTime::currentDateTime(), true, {});
}

QString cannotOpenHeadline(const QString& path) {
    return versionsOf(path).empty() || !QFile::exists(path)
               ? Tr::tr("The file cannot be opened.")
               : Tr::tr("The file cannot be opened. For its earlier versions, right-click it in the editors' "
                        "tree.");
}

void writeKeepingVersions(const QString& path, const QByteArray& bytes) {
    if (const QFileInfo old(path); old.isFile() && old.isReadable() && old.size() <= largestFile)
        keepVersion(path, readFile(path), old.lastModified());
    writeFile(path, bytes);
    keepVersion(path, bytes, QDateTime::currentDateTime());
}

void moveVersions(const QString& from, const QString& to) {
    const QDir folder(versionsFolderOf(to));
    for (const Version& version : versionsOf(from)) {
        QDir().mkpath(folder.path());
        QFile::rename(version.file, folder.filePath(QFileInfo(version.file).fileName()));
    }
    QDir().rmdir(versionsFolderOf(from));
}

} // namespace tricade
