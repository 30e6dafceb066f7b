#include "games/core/zip/packed_path.h"

#include "games/core/files.h"

#include <QCache>
#include <QFileInfo>

#include <mutex>

namespace tricade {
namespace {

/// Opening a zip reads its whole directory, so the last few stay open.
std::shared_ptr<const ZipReader> openGameFile(const QString& path) {
    static std::mutex guard;
    static QCache<QString, std::shared_ptr<const ZipReader>> open(4);
    const QString key = path + ' ' + stampOf(path);
    const std::scoped_lock lock(guard);
    if (!open.contains(key))
        open.insert(key, new std::shared_ptr<const ZipReader>(std::make_shared<ZipReader>(path)));
    return *open[key];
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

} // namespace tricade
