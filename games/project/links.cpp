#include "games/project/links.h"

#include "games/core/files.h"

#include <QDirIterator>

namespace tricade {

bool mayHoldLinks(const QString& path) {
    static const QStringList extensions{"tmx",  "tmj",   "tsx", "tsj", "tx",      "tj",
                                        "json", "board", "sm",  "ssc", "tricade", "replay"};
    return extensions.contains(extensionOf(path));
}

QStringList filesUnder(const QString& folder) {
    QStringList paths;
    for (QDirIterator it(folder, QDir::Files, QDirIterator::Subdirectories); it.hasNext();)
        paths << it.next();
    paths.sort();
    return paths;
}

QStringList filesOfProject(const QString& root) {
    QFileInfoList folders =
        QDir(Project::shelfIn(root, Shelf::Songs)).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot);
    for (const Shelf shelf :
         {Shelf::Songs, Shelf::Levels, Shelf::Enemies, Shelf::Maps, Shelf::Rules, Shelf::Tilesets})
        folders << QFileInfo(Project::shelfIn(root, shelf));
    QStringList paths = filesUnder(root);
    for (const QFileInfo& folder : std::as_const(folders)) {
        if (folder.isSymLink())
            paths << filesUnder(folder.filePath());
    }
    return paths;
}

} // namespace tricade
