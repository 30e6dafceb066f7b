#include "editors/common/store/file_watcher.h"

#include "games/core/files.h"

#include <QFileInfo>

namespace tricade {

FileWatcher::FileWatcher() {
    // Programs write a file in several steps.
    m_settle.setInterval(std::chrono::milliseconds(200));
    m_settle.setSingleShot(true);
    m_poll.setInterval(std::chrono::seconds(1));
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_settle, qOverload<>(&QTimer::start));
    connect(&m_poll, &QTimer::timeout, &m_settle, qOverload<>(&QTimer::start));
    connect(&m_settle, &QTimer::timeout, this, &FileWatcher::look);
}

void FileWatcher::watch(const QStringList& paths) {
    // A file that is replaced whole drops out of the watcher, so the list is made afresh.
    if (!m_watcher.files().isEmpty())
        m_watcher.removePaths(m_watcher.files());
    const QHash<QString, QString> known = std::exchange(m_stamps, {});
    for (const QString& path : paths) {
        m_stamps.insert(path, known.contains(path) ? known.value(path) : stampOf(path));
        if (QFileInfo::exists(path))
            m_watcher.addPath(path);
    }
    if (paths.isEmpty())
        m_poll.stop();
    else
        m_poll.start();
}

void FileWatcher::doubt(const QString& path) {
    if (m_stamps.contains(path))
        m_stamps.insert(path, "unseen");
}

void FileWatcher::look() {
    for (auto file = m_stamps.cbegin(); file != m_stamps.cend(); ++file) {
        if (stampOf(file.key()) != *file) {
            emit changed();
            return;
        }
    }
}

QStringList FileWatcher::takeChanged() {
    QStringList paths;
    for (auto file = m_stamps.begin(); file != m_stamps.end(); ++file) {
        const QString now = stampOf(file.key());
        if (std::exchange(*file, now) == now)
            continue;
        paths << file.key();
        if (!now.isEmpty())
            m_watcher.addPath(file.key());
    }
    return paths;
}

} // namespace tricade
