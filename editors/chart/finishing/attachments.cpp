#include "editors/chart/finishing/attachments.h"

#include "games/core/files.h"
#include "games/project/project.h"
#include "games/taptap/content/song_folder.h"

#include <QDir>
#include <QFileInfo>

namespace tricade::taptap {
namespace {

/// Calls `visit` with each reference that leads to a file, and that file.
template <class Visit>
void forEachAttachment(Song& song, const SongHomes& homes, Visit visit) {
    for (QString* reference : referencesOf(song)) {
        if (const auto file = findAttachment(song, homes, *reference))
            visit(*reference, QFileInfo(*file));
    }
}

bool isReachable(const QString& reference, const QFileInfo& file, const QString& folder) {
    if (QDir::isAbsolutePath(reference))
        return false;
    return QFileInfo(file.path()) == QFileInfo(folder) ||
           QFileInfo(findFile(folder, reference).value_or(QString())) == file;
}

/// Tells two files apart without reading hours of sound.
QByteArray fingerprintOf(const QString& path) {
    constexpr qint64 sampleBytes = 64 * 1024;
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly) || !file.seek(file.size() / 2))
        return {};
    return QByteArray::number(file.size()) + file.read(sampleBytes);
}

/// Where the file's copy is, or will be.
QFileInfo copyIn(const QString& folder, const QFileInfo& file) {
    return QFileInfo(unusedPath(folder, file.completeBaseName(), file.suffix(), [&](const QString& copy) {
        return fingerprintOf(copy) == fingerprintOf(file.filePath());
    }));
}

} // namespace

std::optional<QString> findAttachment(const Song& song, const SongHomes& homes, const QString& reference) {
    std::optional<QString> file;
    for (auto home = homes.begin(); home != homes.end() && !file; ++home)
        file = findFile(QFileInfo(*home).absolutePath(), reference);
    // A stand-in is sought from the oldest home on, since a later one may hold another song's files.
    for (auto home = homes.rbegin(); home != homes.rend() && !file; ++home)
        file = findReferenced(song, *home, reference);
    return file;
}

QStringList attachmentsBeyond(Song song, const SongHomes& homes, const QString& folder) {
    QStringList files;
    forEachAttachment(song, homes, [&](const QString& reference, const QFileInfo& file) {
        if (!isBuiltIn(file.filePath()) && !isReachable(reference, file, folder) &&
            !copyIn(folder, file).exists())
            files << file.filePath();
    });
    return files;
}

Song withAbsoluteAttachments(Song song, const SongHomes& homes) {
    forEachAttachment(song, homes,
                      [](QString& reference, const QFileInfo& file) { reference = file.filePath(); });
    return song;
}

void copyAttachments(Song song, const SongHomes& homes, const QString& folder) {
    for (const QString& home : homes) {
        for (const QString& name : otherFilesOf(song, home)) {
            if (const QString copy = folder + '/' + name; !QFileInfo::exists(copy))
                copyFile(QFileInfo(home).absoluteDir().filePath(name), copy);
        }
    }
    forEachAttachment(song, homes, [&](const QString& reference, const QFileInfo& file) {
        if (isReachable(reference, file, folder))
            return;
        if (const QFileInfo copy = copyIn(folder, file); !copy.exists())
            copyFile(file.filePath(), copy.filePath());
    });
}

Song withAttachmentsIn(Song song, const SongHomes& homes, const QString& folder) {
    forEachAttachment(song, homes, [&](QString& reference, const QFileInfo& file) {
        if (isReachable(reference, file, folder))
            return;
        const QFileInfo copy = copyIn(folder, file);
        reference = copy.exists() ? copy.fileName() : file.filePath();
    });
    return song;
}

} // namespace tricade::taptap
