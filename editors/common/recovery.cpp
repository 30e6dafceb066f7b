#include "editors/common/recovery.h"

#include "games/core/file_error.h"
#include "games/core/files.h"
#include "games/core/json.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

namespace tricade {
namespace {

constexpr JsonFormat unsavedFormat{"tricade-unsaved", 1};
constexpr std::chrono::milliseconds copiesAfter(600);

QString recoveryRoot() {
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/recovery";
}

UnsavedWork readUnsavedWork(const QString& file) {
    const QByteArray bytes = readFile(file);
    const qsizetype headerEnd = bytes.indexOf('\n');
    const JsonFields header(parseOurJson(bytes.left(headerEnd), file, unsavedFormat), file);
    return {file,
            header.text("editor"),
            header.text("path"),
            header.text("title"),
            header.text("stored_hash"),
            bytes.mid(headerEnd + 1)};
}

/// A copy that cannot be made or read must not get in the way of editing.
void warningOfErrors(const std::function<void()>& action) {
    try {
        action();
    } catch (const FileError& error) {
        qWarning("%s", qPrintable(error.message()));
    }
}

} // namespace

std::vector<UnsavedWork> findUnsavedWork() {
    std::vector<UnsavedWork> found;
    for (const QFileInfo& folder : QDir(recoveryRoot()).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        QLockFile owner(folder.filePath() + ".lock");
        owner.setStaleLockTime(0);
        if (!owner.tryLock(0))
            continue;
        for (const QFileInfo& file : QDir(folder.filePath()).entryInfoList({"*.unsaved"}, QDir::Files))
            warningOfErrors([&] { found.push_back(readUnsavedWork(file.filePath())); });
        QDir().rmdir(folder.filePath());
    }
    return found;
}

Recovery::Recovery(QObject* parent)
    : QObject(parent), m_folder(recoveryRoot() + '/' + QUuid::createUuid().toString(QUuid::Id128)),
      m_lock(m_folder + ".lock") {
    QDir().mkpath(recoveryRoot());
    m_lock.tryLock(0);
    QDir().mkpath(m_folder);
    m_writer.setMaxThreadCount(1);
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &Recovery::catchUp);
}

Recovery::~Recovery() {
    m_writer.waitForDone();
    QDir().rmdir(m_folder);
}

void Recovery::follow(Document& document, const QString& kindId) {
    m_documents[&document] = {kindId, m_folder + '/' + QString::number(++m_filesNamed) + ".unsaved"};
    connect(&document, &Document::statusChanged, this, [this, &document] {
        m_documents.at(&document).isStale = true;
        // Not restarted by further edits, or a long drag would put the copy off for ever.
        if (!m_timer.isActive())
            m_timer.start(copiesAfter);
    });
}

void Recovery::forget(Document& document) {
    document.disconnect(this);
    m_writer.start([file = m_documents.at(&document).file] { QFile::remove(file); });
    m_documents.erase(&document);
}

void Recovery::takeOver(Document& document, const QString& oldFile) {
    keep(document, oldFile);
}

void Recovery::catchUp() {
    for (auto& [document, followed] : m_documents) {
        if (!std::exchange(followed.isStale, false))
            continue;
        if (document->isModified())
            keep(*document);
        else
            m_writer.start([file = followed.file] { QFile::remove(file); });
    }
}

void Recovery::keep(const Document& document, const QString& replaces) {
    const Followed& followed = m_documents.at(&document);
    const QJsonObject header{{"editor", followed.kindId},
                             {"path", document.path()},
                             {"title", document.title()},
                             {"stored_hash", document.storedHash()}};
    warningOfErrors([&] {
        m_writer.start([header, replaces, file = followed.file,
                        serialize = document.serializer(document.path())] {
            warningOfErrors([&] {
                writeFile(file,
                          serializeOurJson(header, unsavedFormat).replace('\n', ' ') + '\n' + serialize());
                if (!replaces.isEmpty())
                    QFile::remove(replaces);
            });
        });
    });
}

} // namespace tricade
