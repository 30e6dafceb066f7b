#pragma once

#include "editors/tiling/map_document.h"
#include "games/knight/content/level_file.h"

#include <future>

namespace tricade::knight {

/// A map, and the level that the rules make of it.
class LevelDocument : public tiling::MapDocument {
    Q_OBJECT
public:
    /// `home` is where it is or will be saved, which decides whose enemies it can use.
    LevelDocument(const QString& path, tilemap::Map map, const QString& home, DocumentStore* store);

    /// As the map is now, errors and all.
    std::shared_ptr<const Level> level() const;
    /// As level(), but without the wait. A large level is rebuilt on another thread, and until levelRebuilt()
    /// this gives the one before, as does problems().
    std::shared_ptr<const Level> recentLevel() const;
    /// Throws FileError if it has an error.
    LoadedLevel playable() const;
    EnemyLibrary& enemies() const { return m_enemies; }
    /// As its files were when they were last read.
    const LevelLook& look() const { return m_look; }
    /// Its enemies, hero, scenery and skin, if any of their files has changed since the last time.
    void rereadFiles();

    QString title() const override;
    Problems problems() const override;

signals:
    void levelRebuilt();
    /// Its look, its enemies or its cell size: whatever the palette's things are made from.
    void partsChanged();

protected:
    void movedFrom(const QString& oldPath) override;

private:
    struct Build {
        /// The value of m_revision that it was made for.
        int revision = 0;
        std::shared_ptr<const Level> level;
        Problems problems;
    };

    bool isLarge() const;
    void followLook();
    /// Starts a newer one if it is out of date.
    const Build& recentBuild() const;
    void takeBuild();

    QString m_home;
    QStringList m_fileStamps;
    LevelLook m_look;
    /// What the map said about its look when that was read.
    QStringList m_lookSources;
    mutable EnemyLibrary m_enemies;
    mutable std::shared_ptr<const Level> m_level;
    int m_revision = 0;
    mutable std::optional<Build> m_recent;
    /// Last, so that it is waited for before anything else goes.
    mutable std::future<Build> m_building;
};

} // namespace tricade::knight
