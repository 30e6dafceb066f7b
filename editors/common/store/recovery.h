#pragma once

#include "editors/common/store/document.h"
#include "games/project/unsaved_work.h"

#include <QLockFile>
#include <QSet>
#include <QThreadPool>
#include <QTimer>

#include <atomic>
#include <map>
#include <memory>

namespace tricade {

/// Keeps a copy of each changed document, written on another thread, until it is saved or closed.
class Recovery : public QObject {
    Q_OBJECT
public:
    explicit Recovery(const QString& profileFolder);
    ~Recovery() override;

    void follow(Document& document, const QString& typeId);
    void forget(Document& document);
    /// Makes a copy now, and once that is safe discards the one that the document was restored from.
    void keep(const Document& document, const std::optional<UnsavedWork>& replaces = {});
    /// Points a restored document to the copies of any attachments that have vanished. Throws FileError.
    void rescueAttachments(Document& document, const UnsavedWork& work) const;

signals:
    /// From any thread. It is tried again every few seconds.
    void failed(const QString& message);

private:
    enum class Copy { Written, Writing, Failed };

    struct Followed {
        QString typeId;
        QString file;
        bool isStale = false;
        bool isKept = false;
        QSet<QString> copiedFiles;
        std::shared_ptr<std::atomic<Copy>> copy = std::make_shared<std::atomic<Copy>>(Copy::Written);
    };

    void noteChange(const Document& document);
    void catchUp();
    void copyAgain(const Document* document, const QString& attachment);
    void drop(Followed& followed);
    bool attempt(const std::function<void()>& action);

    QString m_profileFolder;
    QString m_folder;
    QLockFile m_lock;
    std::map<const Document*, Followed> m_documents;
    int m_filesNamed = 0;
    QTimer m_timer;
    QTimer m_retryTimer;
    /// One thread each, so that writes and removals happen in order, and hours of music hold up no edit.
    QThreadPool m_writer;
    QThreadPool m_copier;
};

} // namespace tricade
