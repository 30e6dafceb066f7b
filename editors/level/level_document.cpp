#include "editors/level/level_document.h"

#include "games/knight/level/level_problems.h"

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

void LevelDocument::rereadEnemies() {
    m_enemies = EnemyLibrary(m_home);
    emit mapChanged();
}

QString LevelDocument::title() const {
    const QString title = map().properties.text("title").trimmed();
    return title.isEmpty() ? MapDocument::title() : title;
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
