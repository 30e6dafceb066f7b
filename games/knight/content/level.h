#pragma once

#include "games/core/problem.h"
#include "games/knight/content/enemy_kind.h"
#include "games/knight/content/level_look.h"
#include "games/knight/content/terrain.h"
#include "games/knight/content/thing.h"

#include <span>

namespace tricade::knight {

/// Classic has the first game's big jump and instant speeds, hits by boxes, and lets each enemy hurt only
/// once.
enum class Feel { Platform, Classic };
inline constexpr EnumNames<Feel, 2> feelNames{{{Feel::Platform, "platform"}, {Feel::Classic, "classic"}}};

enum class Goal { Exit, Score, Survive, Boss };
inline constexpr EnumNames<Goal, 4> goalNames{
    {{Goal::Exit, "exit"}, {Goal::Score, "score"}, {Goal::Survive, "survive"}, {Goal::Boss, "boss"}}};

struct Settings {
    QString title;
    Region region = Region::Wood;
    Feel feel = Feel::Platform;
    Goal goal = Goal::Exit;
    /// To reach, or to have at the end of a survival.
    int goalScore = 0;
    /// 0 for none.
    Ticks timeLimit = 0;
    int hearts = 5;
    /// A tick; 0 where the knight moves freely.
    Length scroll = 0;
    /// The scores for bronze, silver and gold; 0 for no such medal.
    std::array<int, 3> medals{};
    /// Likewise the times to win within.
    std::array<Ticks, 3> medalTimes{};
    /// For the platform feel.
    HeroMovement movement;
    /// A hero with a sheet of her own hits and is hit by boxes, since her pictures have no masks.
    bool hasOwnHero = false;
    /// Beyond the sword and the dash.
    Abilities granted;
    /// She brings the moves that she has picked up in the other levels of its project.
    bool keepsMoves = false;

    /// Only the loss of her hearts ends it.
    bool isEndless() const { return goal == Goal::Survive && timeLimit == 0; }
    bool isTimeTrial() const { return std::ranges::max(medalTimes) > 0; }
};

/// Someone who speaks in sequences, and may stand in the level. The rules know nothing of them.
struct Character {
    QString name;
    /// Nothing for one who looks like the hero.
    std::optional<EnemyKind> look;
    /// A picture's path; if empty, the look serves.
    QString portrait;
    /// Nothing for one who only speaks.
    std::optional<Vec> feet;
    int facing = -1;
};

/// Whether every winning run is meant to meet a mark, or some run is meant to win without it.
enum class Intent { None, Required, Optional };
inline constexpr EnumNames<Intent, 3> intentNames{
    {{Intent::None, "none"}, {Intent::Required, "required"}, {Intent::Optional, "optional"}}};

/// What the designer means the player to do, or not to need. It changes nothing in play.
struct Mark {
    Intent intent = Intent::Required;
    /// It is about an ability, or else about an object.
    std::optional<Ability> ability;
    int objectId = 0;
    ThingKind kind = ThingKind::Waypoint;
    Box box;
    /// An index into things; -1 for a waypoint.
    int thing = -1;

    bool isSameAs(const Mark& other) const { return ability == other.ability && objectId == other.objectId; }
};

/// An enemy kind as a level uses it: with the level's overrides, and its references looked up.
struct Species {
    QString name;
    EnemyKind kind;
    /// For each state: an index into the figure's animations, and the species it spawns or -1.
    std::vector<int> animations;
    std::vector<int> offspring;
};

/// Finds the things near a position without looking at the rest, however long the level is.
class Sectors {
public:
    /// It will be found from anywhere within `area`'s columns.
    void add(int thing, const Box& area);
    std::span<const int> at(Length x) const {
        const std::size_t sector = sectorAt(x);
        return sector < m_sectors.size() ? m_sectors[sector] : std::span<const int>();
    }

private:
    static std::size_t sectorAt(Length x) {
        constexpr std::size_t width = 8 * cellSide;
        constexpr std::size_t mostSectors = 1 << 14;
        return std::min(static_cast<std::size_t>(std::max<Length>(x, 0)) / width, mostSectors);
    }

    std::vector<std::vector<int>> m_sectors;
};

/// How a map becomes a level, which is all that has changed between the versions of the rules.
enum class LevelReading {
    /// Version 1, for its replays. It overlooks most turns and flips, the offsets of tile layers, the shapes
    /// of objects, and a layer's `none`.
    Unturned,
    AsDrawn
};

/// A level as the rules see it. It does not change during play.
struct Level {
    Settings settings;
    Terrain terrain;
    /// The knight's feet.
    Vec start;
    std::vector<Thing> things;
    std::vector<Species> species;
    std::vector<Character> characters;
    std::vector<Mark> marks;
    LevelLook look;
    /// What was wrong with the file. With an error it cannot be played.
    Problems problems;
    LevelReading reading = LevelReading::AsDrawn;

    /// Those that are isFixedSolid().
    Sectors solids;
    /// Wind and water.
    Sectors currents;
    Sectors rooms;
    Sectors pits;
    Sectors platforms;
    Sectors touchables;
    /// Enemies and spawners, which wake as the view nears them.
    Sectors sleepers;
    std::vector<int> edgeSpawners;
    std::vector<int> switches;
    std::vector<int> gates;
    std::vector<int> crates;
    std::vector<int> secrets;
    std::vector<int> waters;
    /// The platforms that wait or fall, so that the time alone does not say where they are.
    std::vector<int> lifts;

    /// Takes the look, and the hero's movement with it.
    void wear(LevelLook chosen);
    /// Fills the sectors and the lists from `things`, and gives those their slots.
    void index();
    bool isClassic() const { return settings.feel == Feel::Classic; }
    bool has(ThingKind kind) const { return std::ranges::find(things, kind, &Thing::kind) != things.end(); }
    bool hasBoss() const {
        return std::ranges::any_of(species, [](const Species& each) { return each.kind.boss; });
    }
    /// What it grants, at once or by a pick-up.
    Abilities offered() const;

private:
    /// Sets Thing::blinks.
    void findClocks();
};

/// How far outside the view enemies and spawners wake.
inline constexpr Length wakingMargin = 160 * unit;

inline constexpr Length signReadingDistance = 3 * cellSide;

/// Each is tested against every body that moves.
inline constexpr std::size_t mostCrates = 256;

} // namespace tricade::knight
