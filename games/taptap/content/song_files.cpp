#include "games/taptap/content/song_files.h"

#include <QFileInfo>
#include <QSet>

namespace tricade::taptap {

QStringList songsIn(const Project& project) {
    QStringList paths = project.files(songsFolder, {"ssc", "sm"});
    QSet<QString> foldersWithSsc;
    for (const QString& path : std::as_const(paths)) {
        if (extensionOf(path) == "ssc")
            foldersWithSsc << QFileInfo(path).path();
    }
    paths.removeIf([&](const QString& path) {
        return extensionOf(path) == "sm" && foldersWithSsc.contains(QFileInfo(path).path());
    });
    return paths;
}

} // namespace tricade::taptap
