#include "games/project/game_shelf.h"

#include "games/core/file_error.h"
#include "games/core/zip/packed_path.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>

namespace tricade {

QStringList GameShelf::files() const {
    QStringList paths;
    for (const QFileInfo& file :
         QDir(m_folder).entryInfoList({QString("*.") + gameFileExtension}, QDir::Files, QDir::Time))
        paths << file.absoluteFilePath();
    return paths;
}

QString GameShelf::placeOf(const Manifest& game) const {
    // A project that began as a copy of another's folder has its id, but is another game.
    return m_folder + '/' + contentHash((game.id + '\n' + game.title).toUtf8()) + '.' + gameFileExtension;
}

void GameShelf::remove(const QString& file) const {
    PackedPath::closeUnused();
    if (QFile kept(file); !files().contains(file) || !kept.remove())
        throw FileError(file, Tr::tr("cannot be removed: %1").arg(kept.errorString()));
}

} // namespace tricade
