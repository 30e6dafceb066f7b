#include "games/project/unsaved_work.h"

#include "games/core/file_error.h"
#include "games/core/files.h"
#include "games/core/json.h"

#include <QDir>
#include <QLockFile>

namespace tricade {
namespace {

constexpr JsonFormat unsavedFormat{"tricade-unsaved", 1};

/// A copy that holds several documents becomes a file for each, so that each can be restored or discarded.
std::vector<UnsavedWork> readUnsavedWork(const QString& file) {
    std::vector<UnsavedWork> works = parseUnsavedWork(readFile(file, 2 * largestFile), file);
    for (std::size_t index = 1; index < works.size(); ++index) {
        UnsavedWork& work = works[index];
        work.file = withExtension(file, QString::number(index) + ".unsaved");
        work.storedHash = QFileInfo(work.path).isFile() ? hashOfFile(work.path) : contentHash({});
        writeFile(work.file, serializeUnsavedWork(work));
    }
    if (works.size() > 1)
        writeFile(file, serializeUnsavedWork(works.front()));
    return works;
}

} // namespace

QString UnsavedWork::copyOf(const QString& attachment) const {
    return copiesFolder() + '/' + contentHash(attachment.toUtf8()) + '/' + QFileInfo(attachment).fileName();
}

std::vector<UnsavedWork> parseUnsavedWork(const QByteArray& bytes, const QString& file) {
    const qsizetype headerEnd = bytes.indexOf('\n');
    const JsonFields header(parseOurJson(bytes.left(headerEnd), file, unsavedFormat), file);
    std::vector<UnsavedWork> works{{.file = file,
                                    .typeId = header.text("editor"),
                                    .path = header.text("path"),
                                    .title = header.text("title"),
                                    .storedHash = header.text("stored_hash"),
                                    .keptAs = header.text("kept_as", header.text("path")),
                                    .bytes = bytes.mid(headerEnd + 1)}};
    for (const JsonFields& other : header.objects("companions")) {
        const QString path = other.text("path");
        if (other.has("text"))
            works.push_back({.file = file,
                             .path = path,
                             .title = QFileInfo(path).completeBaseName(),
                             .keptAs = path,
                             .bytes = other.text("text").toUtf8()});
        else
            works.front().attachments << path;
    }
    return works;
}

QByteArray serializeUnsavedWork(const UnsavedWork& work) {
    QJsonArray attachments;
    for (const QString& path : work.attachments)
        attachments << QJsonObject{{"path", path}};
    const QJsonObject header{{"editor", work.typeId},  {"path", work.path},
                             {"title", work.title},    {"stored_hash", work.storedHash},
                             {"kept_as", work.keptAs}, {"companions", attachments}};
    return serializeOurJson(header, unsavedFormat).replace('\n', ' ') + '\n' + work.bytes;
}

QString recoveryFolder(const QString& profileFolder) {
    return profileFolder + "/recovery";
}

std::vector<UnsavedWork> findUnsavedWork(const QString& profileFolder, QStringList* faults) {
    std::vector<UnsavedWork> found;
    for (const QFileInfo& folder :
         QDir(recoveryFolder(profileFolder)).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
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
                std::ranges::move(readUnsavedWork(file.filePath()), std::back_inserter(found));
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

} // namespace tricade
