#include "editors/common/disk_watch.h"

#include <QDateTime>
#include <QFileInfo>

namespace tricade {

QString stampOf(const QString& path) {
    const QFileInfo file(path);
    return file.exists() ? QString("%1 %2 %3")
                               .arg(file.size())
                               .arg(file.lastModified().toMSecsSinceEpoch())
                               .arg(file.metadataChangeTime().toMSecsSinceEpoch())
                         : QString();
}

DiskWatch::DiskWatch() {
    // Programs write a file in several steps.
    m_settle.setInterval(std::chrono::milliseconds(200));
    m_settle.setSingleShot(true);
    m_poll.setInterval(std::chrono::seconds(1));
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_settle, qOverload<>(&QTimer::start));
    connect(&m_poll, &QTimer::timeout, &m_settle, qOverload<>(&QTimer::start));
    connect(&m_settle, &QTimer::timeout, this, &DiskWatch::look);
}

void DiskWatch::watch(const QStringList& paths) {
    // A file that is replaced whole drops out of the watcher, so the list is made afresh.
    if (!m_watcher.files().isEmpty())
        m_watcher.removePaths(m_watcher.files());
    const QHash<QString, QString> known = std::exchange(m_stamps, {});
    for (const QString& path : paths) {
        // A newcomer may have changed since it was read, so it counts as changed once.
        m_stamps.insert(path, known.value(path, "unseen"));
        if (QFileInfo::exists(path))
            m_watcher.addPath(path);
    }
    if (paths.isEmpty())
        m_poll.stop();
    else
        m_poll.start();
}

void DiskWatch::look() {
    for (auto file = m_stamps.cbegin(); file != m_stamps.cend(); ++file) {
        if (stampOf(file.key()) != *file) {
            emit changed();
            return;
        }
    }
}

QStringList DiskWatch::takeChanged() {
    QStringList paths;
    for (auto file = m_stamps.begin(); file != m_stamps.end(); ++file) {
        if (const QString now = stampOf(file.key()); std::exchange(*file, now) != now)
            paths << file.key();
    }
    return paths;
}

} // namespace tricade
