#pragma once

#include "editors/common/document.h"

#include <QLockFile>
#include <QThreadPool>
#include <QTimer>

#include <map>

namespace tricade {

/// A document as it was when Tricade stopped without saving it.
struct UnsavedWork {
    /// Where this copy is kept.
    QString file;
    QString kindId;
    QString path;
    QString title;
    /// Of the document's own file when it was last read or saved.
    QString storedHash;
    QByteArray bytes;
};

/// What is kept by runs of Tricade that are no longer alive.
std::vector<UnsavedWork> findUnsavedWork();

/// Keeps a copy of each changed document, written on another thread, until it is saved or closed.
class Recovery : public QObject {
    Q_OBJECT
public:
    explicit Recovery(QObject* parent);
    ~Recovery() override;

    void follow(Document& document, const QString& kindId);
    void forget(Document& document);
    /// Makes a copy now, and once that is safe removes the one that the document was restored from.
    void takeOver(Document& document, const QString& oldFile);

private:
    struct Followed {
        QString kindId;
        QString file;
        bool isStale = false;
    };

    void catchUp();
    void keep(const Document& document, const QString& replaces = {});

    QString m_folder;
    QLockFile m_lock;
    std::map<const Document*, Followed> m_documents;
    int m_filesNamed = 0;
    QTimer m_timer;
    /// One thread, so that writes and removals happen in order.
    QThreadPool m_writer;
};

} // namespace tricade
