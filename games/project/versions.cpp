#include "games/project/versions.h"

#include "games/core/tr.h"

#include <QDir>

#include <algorithm>

namespace tricade {
namespace {

constexpr QLatin1String neverSavedMark("-unsaved");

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

std::optional<FileError> failureOf(const std::function<void()>& action) {
    try {
        action();
    } catch (const FileError& error) {
        return error;
    }
    return std::nullopt;
}

} // namespace

Versions::Versions(const QString& profileFolder, VersionBudget budget)
    : m_root(profileFolder + "/versions"), m_budget(budget) {}

QString Versions::folderOf(const QString& path) const {
    // The name is there for someone who comes looking with a file manager.
    const QFileInfo file(path);
    return m_root + '/' + fileNameFor(file.fileName()).left(40) + ' ' +
           contentHash(absolutePathOf(path).toUtf8());
}

std::vector<Version> Versions::of(const QString& path) const {
    return versionsIn(folderOf(path));
}

void Versions::add(const QString& path, const Version& version, const QString& extension,
                   const std::function<void(const QString&)>& writeCopy) const {
    const std::vector<Version> older = of(path);
    if (const auto newest = std::ranges::find(older, version.wasNeverSaved, &Version::wasNeverSaved);
        newest != older.end() && newest->hash == version.hash)
        return;
    // The order must be the order of keeping, whatever the clock or a file's date says.
    const qint64 millis = std::max(version.savedAt.toMSecsSinceEpoch(),
                                   older.empty() ? 0 : older.front().savedAt.toMSecsSinceEpoch() + 1);
    writeCopy(folderOf(path) + '/' + QString::number(millis) + '-' + version.hash +
              (version.wasNeverSaved ? neverSavedMark : QLatin1String()) + '.' + extension);
    for (std::size_t index = m_budget.versionsOfAFile - 1; index < older.size(); ++index)
        QFile::remove(older[index].file);
}

std::optional<FileError> Versions::keep(const QString& path, const QByteArray& bytes,
                                        const QDateTime& savedAt) const {
    return failureOf([&] {
        add(path, {.savedAt = savedAt, .hash = contentHash(bytes)}, extensionOf(path),
            [&](const QString& copy) { writeFile(copy, bytes); });
    });
}

std::optional<FileError> Versions::keepFile(const QString& path) const {
    return failureOf([&] {
        add(path, {.savedAt = QFileInfo(path).lastModified(), .hash = hashOfFile(path)}, extensionOf(path),
            [&](const QString& copy) { copyFile(path, copy); });
    });
}

void Versions::keepUnsaved(const QString& path, const QByteArray& bytes, const QString& extension) const {
    add(path, {.savedAt = QDateTime::currentDateTime(), .hash = contentHash(bytes), .wasNeverSaved = true},
        extension, [&](const QString& copy) { writeFile(copy, bytes); });
    prune(path);
}

void Versions::prune(const QString& spared) const {
    struct History {
        QString folder;
        std::vector<Version> versions;
        qint64 size = 0;
    };
    const QString sparedFolder = spared.isEmpty() ? QString() : folderOf(spared);
    std::vector<History> histories;
    qint64 total = 0;
    for (const QFileInfo& folder :
         QDir(m_root).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::NoSort)) {
        History& history = histories.emplace_back(History{folder.filePath(), versionsIn(folder.filePath())});
        // The spared two do not count towards the budget, or one huge file would push out everything else.
        if (history.folder == sparedFolder)
            history.versions.erase(history.versions.begin(),
                                   history.versions.begin() +
                                       std::min<qsizetype>(2, std::ssize(history.versions)));
        for (const Version& version : history.versions)
            history.size += version.size;
        total += history.size;
    }
    // A few huge maps must not push out the past of every small file, so the fattest history gives way first.
    while (total > m_budget.bytesInAll) {
        History& fattest = *std::ranges::max_element(histories, {}, &History::size);
        QFile::remove(fattest.versions.back().file);
        fattest.size -= fattest.versions.back().size;
        total -= fattest.versions.back().size;
        fattest.versions.pop_back();
        if (fattest.versions.empty())
            QDir().rmdir(fattest.folder);
    }
}

void Versions::write(const QString& path, const QByteArray& bytes) const {
    if (QFileInfo(path).isFile())
        keepFile(path);
    writeFile(path, bytes);
    keep(path, bytes, QDateTime::currentDateTime());
    prune(path);
}

void Versions::move(const QString& from, const QString& to) const {
    const QDir folder(folderOf(to));
    for (const Version& version : of(from)) {
        QDir().mkpath(folder.path());
        QFile::rename(version.file, folder.filePath(QFileInfo(version.file).fileName()));
    }
    QDir().rmdir(folderOf(from));
}

QString Versions::cannotOpenHeadline(const QString& path) const {
    return of(path).empty() || !QFile::exists(path)
               ? Tr::tr("The file cannot be opened.")
               : Tr::tr("The file cannot be opened. For its earlier versions, right-click it in the editors' "
                        "tree.");
}

} // namespace tricade
