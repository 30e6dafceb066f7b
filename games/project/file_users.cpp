#include "games/project/file_users.h"

#include "games/core/file_error.h"

namespace tricade {

bool usesFile(const FileTypes& types, const SourceFile& file, const QString& target) {
    try {
        return std::ranges::any_of(types.linksOf(file),
                                   [&](const QString& link) { return isAtOrUnder(link, target); });
    } catch (const FileError&) {
        return file.bytes().contains(QFileInfo(target).completeBaseName().toUtf8());
    }
}

QStringList usersOf(const FileTypes& types, const QString& target) {
    const FolderListings listings;
    QStringList files;
    if (const auto root = Project::rootAbove(target)) {
        files = types.allFilesOf(*root);
    } else {
        for (const QFileInfo& file : QFileInfo(target).dir().entryInfoList(QDir::Files))
            files << file.filePath();
    }
    files.removeIf([&](const QString& path) {
        const QFileInfo file(path);
        return !types.mayHoldLinks(path) || isAtOrUnder(path, target) || !file.isReadable() ||
               file.size() > largestFile || !usesFile(types, SourceFile(path), target);
    });
    return files;
}

} // namespace tricade
