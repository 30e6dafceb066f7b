#include "editors/common/recovery.h"

#include "games/core/file_error.h"
#include "games/core/files.h"
#include "games/project/profile_folder.h"

#include <QDir>
#include <QUuid>

namespace tricade {
namespace {

constexpr std::chrono::milliseconds copiesAfter(250);
constexpr std::chrono::seconds retriesAfter(5);

QString recoveryRoot() {
    return profileFolder() + "/recovery";
}

} // namespace

std::vector<UnsavedWork> findUnsavedWork(QStringList* faults) {
    std::vector<UnsavedWork> found;
    for (const QFileInfo& folder : QDir(recoveryRoot()).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        QLockFile owner(folder.filePath() + ".lock");
        owner.setStaleLockTime(0);
        // On a full disk no lock can be made, and then nobody else holds it either.
        if (!owner.tryLock(0) && owner.error() == QLockFile::LockFailedError)
            continue;
        QDir kept(folder.filePath());
        const QFileInfoList files = kept.entryInfoList({"*.unsaved"}, QDir::Files);
        if (files.isEmpty())
            kept.removeRecursively();
        for (const QFileInfo& file : files) {
            try {
                found.push_back(
                    parseUnsavedWork(readFile(file.filePath(), 2 * largestFile), file.filePath()));
            } catch (const FileError& error) {
                if (faults)
                    *faults << error.message();
            }
        }
    }
    return found;
}

void discardUnsavedWork(const UnsavedWork& work) {
    QFile::remove(work.file);
    QDir(work.copiesFolder()).removeRecursively();
}

void restoreCompanions(Document& document, const UnsavedWork& work) {
    for (const UnsavedWork::Companion& companion : work.companions) {
        if (companion.content) {
            document.restoreCompanion(companion.path, *companion.content);
        } else if (const QFileInfo copy(work.copyOf(companion));
                   !QFile::exists(companion.path) && copy.isFile()) {
            const QString folder = profileFolder() + "/rescued";
            const QString rescued = unusedPath(folder, copy.completeBaseName(), copy.suffix());
            copyFile(copy.filePath(), rescued);
            document.replaceCompanion(companion.path, rescued);
        }
    }
}

Recovery::Recovery(QObject* parent)
    : QObject(parent), m_folder(recoveryRoot() + '/' + QUuid::createUuid().toString(QUuid::Id128)),
      m_lock(m_folder + ".lock") {
    QDir().mkpath(recoveryRoot());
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

void Recovery::follow(Document& document, const QString& kindId) {
    m_documents[&document] = {kindId, m_folder + '/' + QString::number(++m_filesNamed) + ".unsaved"};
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
    if (!std::exchange(followed.copiedFiles, {}).isEmpty())
        m_copier.start([work] { QDir(work.copiesFolder()).removeRecursively(); });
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
    followed.isStale = false;
    followed.isKept = true;
    const UnsavedWork header{followed.file,    followed.kindId,       document.path(),
                             document.title(), document.storedHash(), document.losslessPath()};
    const std::vector<Document::Companion> companions = document.unsavedCompanions();
    for (const Document::Companion& companion : companions) {
        if (companion.serializer || followed.copiedFiles.contains(companion.path))
            continue;
        followed.copiedFiles << companion.path;
        m_copier.start([this, from = companion.path, to = header.copyOf({companion.path})] {
            attempt([&] { copyFile(from, to); });
        });
    }
    attempt([&] {
        const Document::Serializer serialize = document.serializer(header.keptAs);
        *followed.copy = Copy::Writing;
        m_writer.start([=, this, copy = followed.copy] {
            const bool isWritten = attempt([&] {
                UnsavedWork work = header;
                for (const auto& [path, serializer] : companions)
                    work.companions.push_back(
                        {path, serializer ? std::optional(serializer()) : std::nullopt});
                work.bytes = serialize();
                writeFile(work.file, serializeUnsavedWork(work));
            });
            *copy = isWritten ? Copy::Written : Copy::Failed;
            if (isWritten && replaces)
                discardUnsavedWork(*replaces);
        });
    });
}

} // namespace tricade
