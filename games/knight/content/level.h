#pragma once

#include "games/core/problem.h"
#include "games/knight/content/enemy_kind.h"
#include "games/knight/content/level_look.h"
#include "games/knight/content/sequence.h"
#include "games/knight/content/terrain.h"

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
    /// For the platform feel.
    HeroMovement movement;
    /// A hero with a sheet of her own hits and is hit by boxes, since her pictures have no masks.
    bool hasOwnHero = false;
};

/// A line that something travels at a steady speed: round if it is closed, otherwise there and back.
class Path {
public:
    Path() = default;
    Path(std::vector<Vec> points, bool closed);

    bool isEmpty() const { return m_points.empty(); }
    Vec at(Length travelled) const;
    Box bounds() const;
    const std::vector<Vec>& points() const { return m_points; }

private:
    std::vector<Vec> m_points;
    std::vector<Length> m_distances;
};

enum class ThingKind {
    Start,
    Checkpoint,
    Exit,
    Heart,
    Gem,
    Key,
    Door,
    Sign,
    Platform,
    Enemy,
    Spawner,
    Trigger,
    Sequence
};
inline constexpr EnumNames<ThingKind, 13> thingNames{{{ThingKind::Start, "start"},
                                                      {ThingKind::Checkpoint, "checkpoint"},
                                                      {ThingKind::Exit, "exit"},
                                                      {ThingKind::Heart, "heart"},
                                                      {ThingKind::Gem, "gem"},
                                                      {ThingKind::Key, "key"},
                                                      {ThingKind::Door, "door"},
                                                      {ThingKind::Sign, "sign"},
                                                      {ThingKind::Platform, "platform"},
                                                      {ThingKind::Enemy, "enemy"},
                                                      {ThingKind::Spawner, "spawner"},
                                                      {ThingKind::Trigger, "trigger"},
                                                      {ThingKind::Sequence, "sequence"}}};

struct SpawnPlan {
    /// Each wave draws one of these, with even odds. Indices into Level::species.
    std::vector<int> species;
    Ticks every = ticksPerSecond;
    int waveSize = 1;
    /// 0 for no end.
    int waves = 0;
    /// Enemies enter at the view's right edge, at the spawner's heights, wherever the knight is.
    bool atEdge = false;
    bool onlyWhileScrolling = false;
    /// The next wave waits until the last is beaten.
    bool waitsForLastWave = false;
    /// Every so often it draws two other species from a growing share of its list, and gets faster. 0 for
    /// never.
    Ticks changesEvery = 0;
};

/// An object of the level. Which of the later fields count depends on its kind.
struct Thing {
    ThingKind kind = ThingKind::Gem;
    int objectId = 0;
    Box box;
    /// What a trigger, a finished sequence, a beaten enemy or a beaten spawner sets off. Indices into things.
    std::vector<int> targets;
    /// Something sets it off, so it does not start by itself or open to a key.
    bool isWired = false;

    QString text;
    bool startsOpen = false;
    /// It is a tile object, which the map draws.
    bool hasPicture = false;
    /// Of the middle of a platform's top, or of an enemy's feet.
    Path path;
    Length speed = 0;
    int species = 0;
    int facing = -1;
    SpawnPlan plan;
    QList<SequenceStep> steps;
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
    std::span<const int> at(Length x) const;

private:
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
    LevelLook look;
    /// What was wrong with the file. With an error it cannot be played.
    Problems problems;
    LevelReading reading = LevelReading::AsDrawn;

    Sectors doors;
    Sectors platforms;
    Sectors touchables;
    /// Enemies and spawners, which wake as the view nears them.
    Sectors sleepers;
    std::vector<int> edgeSpawners;

    /// Takes the look, and the hero's movement with it.
    void wear(LevelLook chosen);
    /// Fills the sectors from `things`.
    void index();
    bool isClassic() const { return settings.feel == Feel::Classic; }
};

/// How far outside the view enemies and spawners wake.
inline constexpr Length wakingMargin = 160 * unit;

inline constexpr Length signReadingDistance = 3 * cellSide;

Box platformBox(const Thing& platform, Ticks clock);

} // namespace tricade::knight
