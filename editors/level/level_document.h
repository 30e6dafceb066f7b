#pragma once

#include "editors/tiling/map_document.h"
#include "games/knight/content/level_file.h"

namespace tricade::knight {

/// A map, and the level that the rules make of it.
class LevelDocument : public tiling::MapDocument {
    Q_OBJECT
public:
    /// `home` is where it is or will be saved, which decides whose enemies it can use.
    LevelDocument(const QString& path, tilemap::Map map, const QString& home);

    /// As the map is now, errors and all.
    std::shared_ptr<const Level> level() const;
    /// Throws FileError if it has an error.
    LoadedLevel playable() const;
    EnemyLibrary& enemies() const { return m_enemies; }
    /// False if no enemy file has changed since the last time.
    bool rereadEnemies();

    QString title() const override;
    Problems problems() const override;

protected:
    void movedFrom(const QString& oldPath) override;

private:
    QString m_home;
    QStringList m_enemyFileStamps;
    mutable EnemyLibrary m_enemies;
    mutable std::shared_ptr<const Level> m_level;
};

} // namespace tricade::knight
