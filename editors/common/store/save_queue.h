#pragma once

#include "editors/common/store/document.h"
#include "games/core/work_progress.h"
#include "games/project/versions.h"

#include <QThreadPool>

#include <deque>
#include <future>

namespace tricade {

/// Writes documents on another thread, one after another, while editing goes on.
class SaveQueue : public QObject {
    Q_OBJECT
public:
    explicit SaveQueue(Versions versions);
    ~SaveQueue() override;

    /// Starts writing the document as it is now, and then makes `path` its file. Throws FileError.
    void save(const DocumentPointer& document, const QString& path);
    /// Where the document is being written, if it is.
    std::optional<QString> destinationOf(const Document& document) const;
    /// Whether a save of the document as it is now is under way.
    bool isSavingNow(const Document& document) const;
    bool isEmpty() const { return m_saves.empty(); }

    /// Blocks until all is written, or is given up because `progress` was cancelled. It may run on any
    /// thread.
    void wait(const WorkProgress& progress);
    /// Waits, and announces the outcomes now rather than from the event loop.
    void finish();

    /// Writes a file on the calling thread. Throws FileError.
    Document::Stored write(const QString& path, const QByteArray& bytes) const;

signals:
    void saved(tricade::Document& document);
    /// The old file and the document are as they were.
    void failed(const tricade::FileError& error);

private:
    struct Save {
        DocumentPointer document;
        QString path;
        quint64 revision;
        std::future<Document::Stored> written;
    };

    void announceWritten();
    void announceFirst();

    Versions m_versions;
    std::deque<Save> m_saves;
    std::atomic<bool> m_isCancelled = false;
    QThreadPool m_writer;
};

} // namespace tricade
