#include "games/project/deleted_files.h"

#include <QDateTime>

namespace tricade {
namespace {

constexpr int daysDeletedFilesStay = 30;
constexpr auto deletionStamp = "yyyy-MM-dd HH.mm.ss";

} // namespace

QString withOwnFolder(const FileTypes& types, const QString& path) {
    const QFileInfo file(path);
    const FileType* type = types.ofFolderAround(path);
    // The type's own folder is never the one to go.
    if (!type || !type->description().hasFolderEach ||
        types.ofFolderAround(QFileInfo(file.path()).path()) != type)
        return path;
    const bool isAlone = std::ranges::none_of(filesUnder(file.path()), [&](const QString& other) {
        return types.mayHoldLinks(other) && (QFileInfo(other).path() != file.path() ||
                                             QFileInfo(other).completeBaseName() != file.completeBaseName());
    });
    return isAlone ? file.path() : path;
}

QString deleteFile(const QString& path) {
    const QDir root(Project::rootOrFolderOf(path));
    const QDir bin(root.filePath(".deleted"));
    const QDateTime now = QDateTime::currentDateTime();
    QString place = unusedPath(bin.path(), now.toString(deletionStamp)) + '/' + root.relativeFilePath(path);
    if (!bin.exists(".gitignore"))
        writeFile(bin.filePath(".gitignore"), "*\n");
    moveFile(path, place);
    for (const QFileInfo& old : bin.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks)) {
        const QDateTime deletedAt = QDateTime::fromString(old.fileName().section(' ', 0, 1), deletionStamp);
        if (deletedAt.isValid() && deletedAt.daysTo(now) > daysDeletedFilesStay)
            QDir(old.filePath()).removeRecursively();
    }
    return place;
}

} // namespace tricade
