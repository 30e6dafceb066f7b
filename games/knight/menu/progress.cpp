#include "games/knight/menu/progress.h"

#include "games/core/file_error.h"
#include "games/core/files.h"
#include "games/core/json.h"

#include <QDir>

#include <climits>

namespace tricade::knight {
namespace {

constexpr JsonFormat progressFormat{"tricade-knight-progress", 1};

QString progressPath(const QString& profileFolder) {
    return QDir(profileFolder).filePath("knight-progress.json");
}

} // namespace

Progress readProgress(const QString& profileFolder) {
    const QString path = progressPath(profileFolder);
    if (!QFile::exists(path))
        return {};
    const QByteArray bytes = readFile(path);
    try {
        const JsonFields fields(parseOurJson(bytes, path, progressFormat), path);
        Progress progress{.lastLevel = fields.text("last_level", QString())};
        for (const auto& level : fields.array("won"))
            progress.won << level.toString();
        if (fields.has("checkpoint"))
            progress.checkpoint = fields.integer("checkpoint", 0, INT_MAX);
        return progress;
    } catch (const NewerFileError&) {
        throw;
    } catch (const FileError& error) {
        const QString aside = unusedPath(profileFolder, "knight-progress damaged", "json");
        if (!QFile::rename(path, aside))
            throw;
        throw FileError(path, Tr::tr("%1. It has been set aside as %2").arg(error.detail(), aside));
    }
}

void writeProgress(const Progress& progress, const QString& profileFolder) {
    QStringList won(progress.won.begin(), progress.won.end());
    won.sort();
    QJsonObject object{{"won", QJsonArray::fromStringList(won)}, {"last_level", progress.lastLevel}};
    if (progress.checkpoint)
        object["checkpoint"] = *progress.checkpoint;
    writeFile(progressPath(profileFolder), serializeOurJson(object, progressFormat));
}

} // namespace tricade::knight
