#pragma once

#include "games/core/file_error.h"

#include <QFutureWatcher>
#include <QHash>
#include <QThreadPool>
#include <QtConcurrent/qtconcurrenttask.h>

#include <functional>
#include <optional>

namespace tricade {

/// What a file gave, or why it gave nothing.
template <class Value>
struct Reading {
    std::optional<Value> value;
    /// Without the file's name.
    QString error;

    static Reading of(const std::function<Value()>& read) {
        try {
            return {read()};
        } catch (const FileError& failure) {
            return {std::nullopt, failure.detail()};
        }
    }
};

/// Reads the files that a menu shows on another thread, each once however many widgets ask for it. The latest
/// request is served first, since that is where the player has scrolled to.
template <class Value>
class BackgroundReader {
public:
    BackgroundReader() { m_pool.setMaxThreadCount(1); }
    ~BackgroundReader() { m_pool.clear(); }
    Q_DISABLE_COPY_MOVE(BackgroundReader)

    /// `read` runs on the other thread, unless that path has been asked for before, and may throw FileError.
    /// `done` follows from the event loop, if `receiver` is still there.
    void request(const QString& path, std::function<Value()> read, QObject* receiver,
                 std::function<void(const Reading<Value>&)> done) {
        if (!m_readings.contains(path)) {
            m_readings[path] =
                QtConcurrent::task([read = std::move(read)] { return Reading<Value>::of(read); })
                    .onThreadPool(m_pool)
                    .withPriority(++m_requests)
                    .spawn();
        }
        auto* watcher = new QFutureWatcher<Reading<Value>>(receiver);
        QObject::connect(watcher, &QFutureWatcherBase::finished, receiver, [watcher, done = std::move(done)] {
            watcher->deleteLater();
            if (!watcher->isCanceled())
                done(watcher->result());
        });
        watcher->setFuture(m_readings[path]);
    }

    /// For when the files may have changed. Requests that are waiting are dropped.
    void forget() {
        m_pool.clear();
        m_readings.clear();
    }

private:
    QThreadPool m_pool;
    QHash<QString, QFuture<Reading<Value>>> m_readings;
    int m_requests = 0;
};

} // namespace tricade
