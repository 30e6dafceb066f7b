#include "games/taptap/menu/library.h"

#include "games/core/file_error.h"
#include "games/core/files.h"
#include "games/core/time.h"
#include "games/engine/user_settings.h"
#include "games/project/user_folders.h"
#include "games/taptap/content/song_files.h"

#include <QDir>
#include <QSet>
#include <QThread>

namespace tricade::taptap {
namespace {

constexpr std::chrono::milliseconds scanNewsInterval{400};
constexpr auto foldersKey = "taptap/folders";

SongEntries readLibraryCache(const QString& path) {
    try {
        return parseSongCache(readFile(path)).value_or(SongEntries());
    } catch (const FileError&) {
        return {};
    }
}

void writeLibraryCache(const QString& path, const SongEntries& entries) {
    try {
        writeFile(path, serializeSongCache(entries));
    } catch (const FileError& error) {
        // It only costs time at the next launch.
        qWarning("%s", error.what());
    }
}

/// A folder's songs. Its subfolders are added to `folders`.
QFileInfoList simfilesIn(const QDir& folder, QStringList& folders) {
    QStringList files;
    for (const QFileInfo& entry :
         folder.entryInfoList(QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot, QDir::NoSort))
        (entry.isDir() ? folders : files) << entry.filePath();
    QFileInfoList simfiles;
    for (const QString& path : visibleSimfiles(files))
        simfiles << QFileInfo(path);
    return simfiles;
}

} // namespace

Library::Library(QString cacheFile, QObject* parent)
    : QObject(parent), m_cacheFile(std::move(cacheFile)), m_entries(readLibraryCache(m_cacheFile)) {}

Library::~Library() {
    stopScan();
}

QString Library::standardCacheFile() {
    return QDir(userFolder(QStandardPaths::CacheLocation)).filePath("songs.cache");
}

QStringList Library::userFolders(const UserSettings& settings) {
    return settings.stored().value(foldersKey).toStringList();
}

void Library::setUserFolders(UserSettings& settings, const QStringList& folders) {
    settings.stored().setValue(foldersKey, folders);
}

void Library::stopScan() {
    m_cancelled = true;
    if (m_thread)
        m_thread->wait();
    m_cancelled = false;
}

void Library::scan(const QStringList& folders) {
    stopScan();
    m_scanning = true;
    m_thread.reset(QThread::create(&Library::scanFolders, this, folders, m_entries, ++m_scan));
    m_thread->start(QThread::LowPriority);
}

void Library::scanFolders(const QStringList& folders, SongEntries known, int scan) {
    QSet<QString> visited;
    QSet<QString> found;
    QHash<QString, PackLook> packs;
    bool changed = false;
    bool unpublished = false;
    Instant lastNews = steadyNow();
    for (QStringList waiting = folders; !waiting.isEmpty() && !m_cancelled;) {
        const QDir folder(waiting.takeLast());
        // Links can lead in a circle, and one added folder can lie inside another.
        if (const QString real = folder.canonicalPath(); real.isEmpty() || visited.contains(real))
            continue;
        visited << folder.canonicalPath();
        for (const QFileInfo& file : simfilesIn(folder, waiting)) {
            found << file.filePath();
            const auto old = known.value(file.filePath());
            SongEntry entry = old && old->isCurrent(file) ? *old : summarise(file);
            // A pack's name and banner change without any of its songs' files.
            if (!packs.contains(entry.packFolder))
                packs[entry.packFolder] = packLookOf(entry.packFolder);
            entry.pack = packs[entry.packFolder];
            if (!old || entry != *old) {
                known[file.filePath()] = std::make_shared<const SongEntry>(std::move(entry));
                changed = unpublished = true;
            }
        }
        if (unpublished && steadyNow() - lastNews > scanNewsInterval) {
            publish(known, scan, std::exchange(unpublished, false), false);
            lastNews = steadyNow();
        }
    }
    const bool finished = !m_cancelled;
    if (finished &&
        known.removeIf([&](const SongEntries::iterator& entry) { return !found.contains(entry.key()); }) > 0)
        changed = unpublished = true;
    if (changed)
        writeLibraryCache(m_cacheFile, known);
    if (finished)
        publish(known, scan, unpublished, true);
}

void Library::publish(const SongEntries& entries, int scan, bool changed, bool finished) {
    QMetaObject::invokeMethod(this, [=, this] {
        if (scan != m_scan)
            return;
        m_entries = entries;
        m_scanning = !finished;
        if (changed)
            emit entriesChanged();
        if (finished)
            emit scanFinished();
    });
}

} // namespace tricade::taptap
