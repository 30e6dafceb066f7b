#include "editors/common/store/recovery.h"

#include "games/core/file_error.h"
#include "games/core/files.h"

#include <QDir>
#include <QUuid>

namespace tricade {
namespace {

constexpr std::chrono::milliseconds copiesAfter(250);
constexpr std::chrono::seconds retriesAfter(5);

} // namespace

Recovery::Recovery(const QString& profileFolder)
    : m_profileFolder(profileFolder),
      m_folder(recoveryFolder(profileFolder) + '/' + QUuid::createUuid().toString(QUuid::Id128)),
      m_lock(m_folder + ".lock") {
    QDir().mkpath(recoveryFolder(profileFolder));
    m_lock.tryLock(0);
    QDir().mkpath(m_folder);
    m_writer.setMaxThreadCount(1);
    m_copier.setMaxThreadCount(1);
    for (QTimer* timer : {&m_timer, &m_retryTimer}) {
        timer->setSingleShot(true);
        connect(timer, &QTimer::timeout, this, &Recovery::catchUp);
    }
    connect(this, &Recovery::failed, this, [this] { m_retryTimer.start(retriesAfter); });
}

Recovery::~Recovery() {
    m_writer.waitForDone();
    m_copier.waitForDone();
    QDir().rmdir(m_folder);
}

void Recovery::follow(Document& document, const QString& typeId) {
    m_documents[&document] = {typeId, m_folder + '/' + QString::number(++m_filesNamed) + ".unsaved"};
    connect(&document, &Document::statusChanged, this, [this, &document] { noteChange(document); });
}

void Recovery::forget(Document& document) {
    document.disconnect(this);
    drop(m_documents.at(&document));
    m_documents.erase(&document);
}

void Recovery::noteChange(const Document& document) {
    Followed& followed = m_documents.at(&document);
    followed.isStale = document.isModified();
    // At once after a save, or a crash would offer something older than the file.
    if (!followed.isStale)
        drop(followed);
    // Not restarted by further edits, or a long drag would put the copy off for ever.
    else if (!m_timer.isActive())
        m_timer.start(copiesAfter);
}

void Recovery::drop(Followed& followed) {
    if (!std::exchange(followed.isKept, false))
        return;
    const UnsavedWork work{.file = followed.file};
    m_writer.start([work] { QFile::remove(work.file); });
    followed.copiedFiles.clear();
    m_copier.start([work] { QDir(work.copiesFolder()).removeRecursively(); });
}

void Recovery::copyAgain(const Document* document, const QString& attachment) {
    // It may have been closed or saved meanwhile.
    if (const auto found = m_documents.find(document);
        found != m_documents.end() && found->second.copiedFiles.remove(attachment))
        found->second.isStale = true;
}

void Recovery::catchUp() {
    for (auto& [document, followed] : m_documents) {
        if (!followed.isStale && (*followed.copy != Copy::Failed || !document->isModified()))
            continue;
        // Copies of a huge map must not queue up faster than they are written.
        if (*followed.copy == Copy::Writing)
            m_timer.start(copiesAfter / 5);
        else
            keep(*document);
    }
}

bool Recovery::attempt(const std::function<void()>& action) {
    try {
        action();
        return true;
    } catch (const FileError& error) {
        emit failed(error.message());
        return false;
    }
}

void Recovery::keep(const Document& document, const std::optional<UnsavedWork>& replaces) {
    Followed& followed = m_documents.at(&document);
    followed.isKept = true;
    const UnsavedWork header{followed.file,         followed.typeId,        document.path(),
                             document.title(),      document.stored().hash, document.losslessPath(),
                             document.attachments()};
    for (const QString& attachment : header.attachments) {
        if (followed.copiedFiles.contains(attachment))
            continue;
        followed.copiedFiles << attachment;
        m_copier.start([this, owner = &document, attachment, to = header.copyOf(attachment)] {
            if (!attempt([&] { copyFile(attachment, to); }) && isFile(attachment))
                QMetaObject::invokeMethod(this, [=, this] { copyAgain(owner, attachment); });
        });
    }
    followed.isStale = !attempt([&] {
        const Document::Serializer serialize = document.serializer(header.keptAs);
        *followed.copy = Copy::Writing;
        m_writer.start([=, this, copy = followed.copy] {
            const bool isWritten = attempt([&] {
                UnsavedWork work = header;
                work.bytes = serialize();
                writeFile(work.file, serializeUnsavedWork(work));
            });
            *copy = isWritten ? Copy::Written : Copy::Failed;
            if (isWritten && replaces)
                discardUnsavedWork(*replaces);
        });
    });
}

void Recovery::rescueAttachments(Document& document, const UnsavedWork& work) const {
    for (const QString& attachment : work.attachments) {
        const QFileInfo copy(work.copyOf(attachment));
        if (QFile::exists(attachment) || !copy.isFile())
            continue;
        const QString rescued =
            unusedPath(m_profileFolder + "/rescued", copy.completeBaseName(), copy.suffix());
        copyFile(copy.filePath(), rescued);
        document.replaceAttachment(attachment, rescued);
    }
}

} // namespace tricade
