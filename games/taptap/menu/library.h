#pragma once

#include "games/taptap/menu/song_cache.h"

#include <QObject>

#include <atomic>

class QThread;

namespace tricade {
class UserSettings;
}

namespace tricade::taptap {

/// The songs under some folders. It starts with what the last scan found, and scans again on another thread.
class Library : public QObject {
    Q_OBJECT
public:
    explicit Library(QString cacheFile = standardCacheFile(), QObject* parent = nullptr);
    /// Stops a scan, keeping what it has found.
    ~Library() override;

    static QString standardCacheFile();
    /// The folders that the user has added.
    static QStringList userFolders(const UserSettings& settings);
    static void setUserFolders(UserSettings& settings, const QStringList& folders);

    const SongEntries& entries() const { return m_entries; }
    void scan(const QStringList& folders);
    bool isScanning() const { return m_scanning; }

signals:
    void entriesChanged();
    void scanFinished();

private:
    void stopScan();
    /// On the scanning thread.
    void scanFolders(const QStringList& folders, SongEntries known, int scan);
    void publish(const SongEntries& entries, int scan, bool changed, bool finished);

    QString m_cacheFile;
    SongEntries m_entries;
    std::unique_ptr<QThread> m_thread;
    std::atomic<bool> m_cancelled = false;
    bool m_scanning = false;
    /// Tells the present scan's news from a cancelled one's.
    int m_scan = 0;
};

} // namespace tricade::taptap
