#include "games/taptap/content/song_files.h"

#include <QFileInfo>
#include <QHash>

namespace tricade::taptap {

QStringList simfileExtensions() {
    return {"ssc", "sm", "dwi"};
}

QStringList visibleSimfiles(QStringList paths) {
    const QStringList extensions = simfileExtensions();
    const auto rankOf = [&](const QString& path) { return extensions.indexOf(extensionOf(path)); };
    paths.removeIf([&](const QString& path) { return rankOf(path) < 0; });
    QHash<QString, qsizetype> best;
    for (const QString& path : std::as_const(paths)) {
        const QString folder = QFileInfo(path).path();
        best[folder] = std::min(rankOf(path), best.value(folder, extensions.size()));
    }
    paths.removeIf([&](const QString& path) { return rankOf(path) != best[QFileInfo(path).path()]; });
    return paths;
}

QStringList songsIn(const Project& project) {
    return visibleSimfiles(project.files(songsFolder, simfileExtensions()));
}

} // namespace tricade::taptap
