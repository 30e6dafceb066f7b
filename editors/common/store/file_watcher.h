#pragma once

#include <QFileSystemWatcher>
#include <QHash>
#include <QTimer>

namespace tricade {

/// Notices files being written, replaced or removed. It also polls, since a system says nothing when a folder
/// above them is moved or a drive is pulled.
class FileWatcher : public QObject {
    Q_OBJECT
public:
    FileWatcher();

    /// What has changed and has not been taken yet is still to be taken.
    void watch(const QStringList& paths);
    /// For a file that may have changed before it was watched: it counts as changed once.
    void doubt(const QString& path);
    /// The files that have changed since they were last taken.
    QStringList takeChanged();

signals:
    /// Repeated until the changes are taken.
    void changed();

private:
    void look();

    QHash<QString, QString> m_stamps;
    QFileSystemWatcher m_watcher;
    QTimer m_settle;
    QTimer m_poll;
};

} // namespace tricade
