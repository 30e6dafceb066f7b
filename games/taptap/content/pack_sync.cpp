#include "games/taptap/content/pack_sync.h"

#include "games/core/file_error.h"
#include "games/core/files.h"
#include "games/core/text.h"
#include "games/taptap/content/song_files.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace tricade::taptap {
namespace {

constexpr qint64 largestPackIni = 64 * 1024LL;

std::optional<PackSync> readPackSync(const QString& pack) {
    try {
        const auto file = findFile(pack, "Pack.ini");
        return file ? parsePackSync(readFile(*file, largestPackIni)) : std::nullopt;
    } catch (const FileError& error) {
        // The song can still be played.
        qWarning("%s", error.what());
        return std::nullopt;
    }
}

/// Rather than in a pack that was unpacked there.
bool liesInAProjectsSongs(const QString& simfile) {
    const QString folder = QFileInfo(simfile).absolutePath();
    const auto root = Project::rootAbove(simfile);
    const QString songs = root ? looseName(Project::folderIn(*root, songsFolder)) : QString();
    return songs == looseName(folder) || songs == looseName(QFileInfo(folder).path());
}

} // namespace

std::optional<PackSync> parsePackSync(QByteArrayView bytes) {
    // Not QSettings, which would build any object that a stranger's file describes.
    static const QRegularExpression setting(
        R"(^\h*\[Group\].*\n(?:(?!\h*\[).*\n)*?\h*SyncOffset\h*=\h*(ITG|NULL)\b)",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::MultilineOption);
    const QString value = setting.match(decodeText(bytes)).captured(1).toUpper();
    if (value.isEmpty())
        return std::nullopt;
    return value == "ITG" ? PackSync::InTheGroove : PackSync::Null;
}

PackSync packSyncOf(const Song& song, const QString& simfile, PackSync usual) {
    if (isBuiltIn(simfile))
        return PackSync::Null;
    const bool isOwn = song.details.origin == ownOrigin || liesInAProjectsSongs(simfile);
    return readPackSync(QFileInfo(QFileInfo(simfile).absolutePath()).path())
        .value_or(isOwn ? PackSync::Null : usual);
}

} // namespace tricade::taptap
