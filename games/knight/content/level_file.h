#pragma once

#include "games/knight/content/enemy_library.h"
#include "games/knight/content/level_schema.h"
#include "games/tilemap/map.h"

namespace tricade::knight {

inline constexpr auto classicLevelPath = ":/builtin/levels/Classic.tmx";
inline constexpr auto endlessLevelPath = ":/builtin/levels/Endless.tmx";

/// A level with the map it came from, which says how it looks.
struct LoadedLevel {
    QString path;
    tilemap::Map map;
    std::shared_ptr<const Level> level;
    /// As their files had them, before any object's overrides.
    QMap<QString, EnemyKind> enemies;
};

/// Whatever the size of a map's tiles, each is one cell.
class MapScale {
public:
    explicit MapScale(const tilemap::Map& map);

    Vec toLevel(QPointF pixels) const;
    QPointF toPixels(Vec position) const;
    /// The level's cells that those pixels touch.
    QRect cellsIn(const QRectF& pixels) const;
    /// The map's cell that is the level's (0, 0).
    QPoint firstCell() const { return m_firstCell; }

private:
    QPoint m_firstCell;
    QSizeF m_tile;
};

/// By how many cells a tile layer's offset moves it. Half a cell, as decorative grids have it, counts as
/// none.
QPoint cellShiftOf(const tilemap::Map& map, const tilemap::Layer& layer);

/// By its type or, lacking one, its name. Nothing for an object that is only scenery.
std::optional<ThingKind> thingKindOf(const tilemap::Map& map, const tilemap::MapObject& object);

/// Whether an object of that kind that is a tile keeps its picture in play.
bool canBeATile(ThingKind kind);

/// Makes the best of any map, and lists what is wrong in the level's `problems`.
Level buildLevel(const tilemap::Map& map, EnemyLibrary& enemies,
                 LevelReading reading = LevelReading::AsDrawn);

/// For play. These throw a FileError for a map that is another game's, or has an error.
LoadedLevel loadLevel(const QString& path);
LoadedLevel loadLevel(const tilemap::Map& map, const QString& path, EnemyLibrary enemies,
                      LevelReading reading = LevelReading::AsDrawn);

/// "Door at 12, 7"
QString placeOf(const Thing& thing, QPoint firstCell);
Problem problemAt(const Thing& thing, QPoint firstCell, Severity severity, const QString& message);

/// Adds a kind of enemy and all that it spawns, unless it is there. Throws FileError.
int addSpecies(Level& level, const QString& name, const EnemyKind& kind, EnemyLibrary& enemies);

/// A replay, like the Play button, names no level for the classic game.
inline LoadedLevel levelOrClassic(const QString& path) {
    return loadLevel(path.isEmpty() ? classicLevelPath : path);
}

} // namespace tricade::knight
