#include "editors/level/level_document.h"

#include "games/knight/content/level_problems.h"

#include <QDateTime>
#include <QDir>

namespace tricade::knight {

LevelDocument::LevelDocument(const QString& path, tilemap::Map map, const QString& home)
    : MapDocument(path, std::move(map)), m_home(home), m_enemies(home) {
    connect(this, &MapDocument::mapChanged, this, [this] { m_level.reset(); });
}

std::shared_ptr<const Level> LevelDocument::level() const {
    if (!m_level)
        m_level = std::make_shared<const Level>(buildLevel(map(), m_enemies));
    return m_level;
}

LoadedLevel LevelDocument::playable() const {
    return loadLevel(map(), path(), EnemyLibrary(m_home));
}

bool LevelDocument::rereadEnemies() {
    const EnemyLibrary fresh(m_home);
    QStringList stamps;
    for (const QFileInfo& file : QDir(fresh.folders().first()).entryInfoList(QDir::Files))
        stamps << file.filePath() + ' ' + QString::number(file.lastModified().toMSecsSinceEpoch());
    if (std::exchange(m_enemyFileStamps, stamps) == stamps)
        return false;
    m_enemies = fresh;
    emit mapChanged();
    return true;
}

QString LevelDocument::title() const {
    const QString title = map().properties.text("title").trimmed();
    return title.isEmpty() || hasOwnFile() ? MapDocument::title() : title;
}

Problems LevelDocument::problems() const {
    return findProblems(map(), *level());
}

void LevelDocument::movedFrom(const QString& oldPath) {
    MapDocument::movedFrom(oldPath);
    m_home = path();
    rereadEnemies();
}

} // namespace tricade::knight
