#include "games/tilemap/project_maps.h"

#include "games/core/text.h"

#include <QFile>

namespace tricade::tilemap {
namespace {

/// Replays and tilesets are saved as .json too. Searching is far cheaper than parsing, and it also finds a
/// damaged map, which must not vanish from a list.
bool looksLikeJsonMap(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return true;
    const QString head = asciiOf(file.read(64 * 1024LL));
    return head.contains(u"\"layers\"") || (!file.atEnd() && !head.contains(u"\"tricade-"));
}

} // namespace

QStringList mapsIn(const Project& project, const QString& folder, const QStringList& otherExtensions) {
    QStringList paths = project.files(folder, otherExtensions + QStringList{"tmx", "tmj", "json"});
    paths.removeIf(
        [](const QString& path) { return extensionOf(path) == "json" && !looksLikeJsonMap(path); });
    return paths;
}

} // namespace tricade::tilemap
