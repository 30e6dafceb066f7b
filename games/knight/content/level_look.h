#pragma once

#include "games/core/problem.h"
#include "games/knight/content/hero.h"
#include "games/knight/content/scenery.h"
#include "games/knight/content/skin.h"

namespace tricade::tilemap {
struct Map;
}

namespace tricade::knight {

// The properties of a level that name these files. `scenery` may also be the text "none".
inline constexpr auto heroProperty = "hero";
inline constexpr auto sceneryProperty = "scenery";
inline constexpr auto skinProperty = "skin";
inline constexpr auto victorySceneryProperty = "victory_scenery";
inline constexpr auto bossMusicProperty = "boss_music";
inline constexpr auto victoryMusicProperty = "victory_music";
inline constexpr auto noScenery = "none";
inline constexpr auto regionProperty = "region";
/// On a layer in front of the hero: she shows through it as she passes behind.
inline constexpr auto fadesProperty = "fades";

enum class Region { Wood, Caves, Ruins };
inline constexpr EnumNames<Region, 3> regionNames{
    {{Region::Wood, "wood"}, {Region::Caves, "caves"}, {Region::Ruins, "ruins"}}};

/// All that a level looks and sounds like, beyond its map.
struct LevelLook {
    Hero hero;
    /// Without one, the map's own background shows.
    std::optional<Scenery> scenery;
    Skin skin;
    /// Empty for the built-in music.
    QString music;
    /// While a boss is awake, and once one is beaten; empty for no change.
    QString bossMusic;
    QString victoryMusic;
    /// What the scenery turns into once a boss is beaten.
    std::optional<Scenery> victoryScenery;

    bool operator==(const LevelLook&) const = default;
};

const Scenery& builtInScenery(Region region);
QString builtInSceneryPath(Region region);
/// The file that the map's scenery is in, which may be a built-in one; empty if it has none.
QString sceneryFileOf(const tilemap::Map& map);

/// A file that cannot be used is passed over, and added to `problems`. Only for the hero, who changes the
/// play, is that an error.
LevelLook readLook(const tilemap::Map& map, Problems& problems);

// The pictures and sounds that each names.
QStringList filesOf(const Hero& hero);
QStringList filesOf(const Scenery& scenery);
QStringList filesOf(const Skin& skin);
/// A warning for each of the files that is missing, or is too large a picture.
Problems unusableFiles(const QStringList& files);

} // namespace tricade::knight
