#include "games/core/zip/packed_path.h"

#include "games/core/files.h"

#include <QCache>
#include <QFileInfo>

#include <mutex>

namespace tricade {
namespace {

std::mutex openGamesGuard;

/// Opening a zip reads its whole directory, so the last few stay open.
QCache<QString, std::shared_ptr<const ZipReader>>& openGames() {
    static QCache<QString, std::shared_ptr<const ZipReader>> open(4);
    return open;
}

std::shared_ptr<const ZipReader> openGameFile(const QString& path) {
    const QString key = fileStamp(path);
    const std::scoped_lock lock(openGamesGuard);
    if (!openGames().contains(key))
        openGames().insert(key, new std::shared_ptr<const ZipReader>(std::make_shared<ZipReader>(path)));
    return *openGames()[key];
}

} // namespace

std::optional<PackedPath> PackedPath::of(const QString& path) {
    static const QString mark = QString(".%1/").arg(gameFileExtension);
    if (!path.contains(mark, Qt::CaseInsensitive))
        return std::nullopt;
    const QString clean = absolutePathOf(path) + '/';
    for (qsizetype at = 0; (at = clean.indexOf(mark, at, Qt::CaseInsensitive)) >= 0;) {
        at += mark.size();
        if (const QString file = clean.left(at - 1); QFileInfo(file).isFile())
            return PackedPath{file, openGameFile(file), clean.chopped(1).mid(at)};
    }
    return std::nullopt;
}

void PackedPath::closeUnused() {
    const std::scoped_lock lock(openGamesGuard);
    openGames().clear();
}

} // namespace tricade
