#include "games/tilemap/project_maps.h"

#include "games/core/file_error.h"
#include "games/core/text.h"

namespace tricade::tilemap {
namespace {

/// Replays and tilesets are saved as .json too. Searching is far cheaper than parsing, and it also finds a
/// damaged map, which must not vanish from a list.
bool looksLikeJsonMap(const QString& path) {
    try {
        const auto file = openFile(path);
        const QString head = asciiOf(file->read(64 * 1024LL));
        return head.contains(u"\"layers\"") || (!file->atEnd() && !head.contains(u"\"tricade-"));
    } catch (const FileError&) {
        return true;
    }
}

} // namespace

QStringList mapsInChapters(const Project& project, const QString& folder) {
    QStringList paths;
    const QString place = project.folder(folder);
    for (const GameStage& stage : project.manifest().stages()) {
        if (isAtOrUnder(stage.file, place))
            paths << stage.file;
    }
    paths.removeDuplicates();
    return paths;
}

QStringList mapsIn(const Project& project, const QString& folder, const QStringList& otherExtensions) {
    QStringList paths = project.files(folder, otherExtensions + QStringList{"tmx", "tmj", "json"});
    paths.removeIf(
        [](const QString& path) { return extensionOf(path) == "json" && !looksLikeJsonMap(path); });
    return paths;
}

} // namespace tricade::tilemap
