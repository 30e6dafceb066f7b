#include "games/taptap/content/packs.h"

#include "games/core/file_error.h"
#include "games/core/files.h"
#include "games/core/text.h"
#include "games/project/project.h"
#include "games/taptap/content/song_files.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace tricade::taptap {
namespace {

constexpr qint64 largestPackIni = 64 * 1024LL;

/// Empty if it has none.
QByteArray packIniOf(const QString& pack) {
    try {
        const auto file = findFile(pack, "Pack.ini");
        return file ? readFile(*file, largestPackIni) : QByteArray();
    } catch (const FileError& error) {
        // The song can still be played.
        qWarning("%s", error.what());
        return {};
    }
}

QString groupSetting(QByteArrayView bytes, const QString& key) {
    // Not QSettings, which would build any object that a stranger's file describes.
    const QRegularExpression setting(R"(^\h*\[Group\].*\n(?:(?!\h*\[).*\n)*?\h*)" + key + R"(\h*=(.*))",
                                     QRegularExpression::CaseInsensitiveOption |
                                         QRegularExpression::MultilineOption);
    return bytes.isEmpty() ? QString() : setting.match(decodeText(bytes)).captured(1).trimmed();
}

/// The project, if this is its folder of songs.
std::optional<QString> projectOfSongsFolder(const QString& folder) {
    const QString root = QFileInfo(folder).path();
    const bool isIt =
        looseName(QFileInfo(folder).fileName()) == songsFolder && isFile(root + '/' + Project::manifestName);
    return isIt ? std::optional(root) : std::nullopt;
}

} // namespace

std::optional<PackSync> parsePackSync(QByteArrayView bytes) {
    const QString value =
        groupSetting(bytes, "SyncOffset").toUpper().section(QRegularExpression("\\W"), 0, 0);
    return value == "ITG"    ? std::optional(PackSync::InTheGroove)
           : value == "NULL" ? std::optional(PackSync::Null)
                             : std::nullopt;
}

QString packFolderOf(const QString& simfile) {
    const QString folder = QFileInfo(simfile).absolutePath();
    return projectOfSongsFolder(folder) ? folder : QFileInfo(folder).path();
}

PackLook packLookOf(const QString& folder) {
    if (isBuiltIn(folder))
        return {"Tricade"};
    try {
        if (const auto root = projectOfSongsFolder(folder)) {
            const Manifest project = Project::open(*root).manifest();
            return {project.title.simplified(), project.cover};
        }
    } catch (const FileError& error) {
        qWarning("%s", error.what());
    }
    const QByteArray ini = packIniOf(folder);
    const QString title = groupSetting(ini, "DisplayTitle");
    const QString name = QFileInfo(folder).fileName();
    // As StepMania looks for it: in the pack, and then beside it under its name.
    auto banner = findFile(folder, groupSetting(ini, "Banner"));
    if (!banner)
        banner =
            findFile(folder, fileNamesIn(folder, {"*.png", "*.jpg", "*.jpeg", "*.gif", "*.bmp"}).value(0));
    if (!banner)
        banner = findFile(QFileInfo(folder).path(), name + ".png");
    return {title.isEmpty() ? name : title, banner.value_or(QString())};
}

PackSync packSyncOf(const Song& song, const QString& simfile, PackSync usual) {
    if (isBuiltIn(simfile))
        return PackSync::Null;
    const QString pack = packFolderOf(simfile);
    const bool isOwn = song.details.origin == ownOrigin || projectOfSongsFolder(pack);
    return parsePackSync(packIniOf(pack)).value_or(isOwn ? PackSync::Null : usual);
}

Micros packBiasOf(const Song& song, const QString& simfile, PackSync usual) {
    return packSyncOf(song, simfile, usual) == PackSync::InTheGroove ? inTheGrooveBias : Micros();
}

} // namespace tricade::taptap
