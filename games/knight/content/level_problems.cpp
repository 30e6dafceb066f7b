#include "games/knight/content/level_problems.h"

#include "games/knight/rules/tuning.h"
#include "games/knight/solver/reach.h"
#include "games/tilemap/map_report.h"

#include <algorithm>
#include <set>

namespace tricade::knight {
namespace {

/// Larger levels would make the problem list lag behind the brush.
constexpr qint64 mostCellsForReach = 512 * 512;

bool isWalledIn(const Level& level, const Thing& thing) {
    switch (thing.kind) {
    case ThingKind::Start:
    case ThingKind::Checkpoint:
        return level.terrain.blocks(grown(boxOn(feetOf(thing.box), standingSize), -4 * unit));
    case ThingKind::Exit:
    case ThingKind::Heart:
    case ThingKind::Gem:
    case ThingKind::Key:
    case ThingKind::Sign:
    case ThingKind::Pickup:
    case ThingKind::Switch:
    case ThingKind::Crate:
    case ThingKind::Enemy: return level.terrain.blocks(boxOn(centreOf(thing.box), {2, 1}));
    default: return false;
    }
}

/// Above the map is open sky, and a map that loops has no sides.
bool isOutside(const Level& level, const Thing& thing) {
    const Box map = level.terrain.bounds();
    const bool isRelay =
        thing.kind == ThingKind::Gate ||
        (thing.isWired && (thing.kind == ThingKind::Trigger || thing.kind == ThingKind::Sequence));
    const bool hasPlace = !thing.plan.atEdge && thing.kind != ThingKind::Platform && !isRelay;
    const Vec centre = centreOf(thing.box);
    const bool isBeside = isWalledIn(level, thing) ? centre.x < 0 || centre.x >= map.right
                                                   : thing.box.right <= 0 || thing.box.left >= map.right;
    return hasPlace && (thing.box.top >= map.bottom || (isBeside && !level.terrain.loops()));
}

/// Whether someone who is set down there lands on anything.
bool hasFloorBelow(const Level& level, const Thing& thing) {
    Box fall = boxOn(feetOf(thing.box), standingSize);
    fall.bottom = level.terrain.bounds().bottom;
    for (int column = cellAt(fall.left); column <= cellAt(fall.right - 1); ++column) {
        for (int row = std::max(0, cellAt(thing.box.bottom - 1)); row < level.terrain.size().height();
             ++row) {
            if (const Ground ground = level.terrain.at(column, row);
                ground != Ground::Air && ground != Ground::FalseWall)
                return true;
        }
    }
    return std::ranges::any_of(level.things, [&](const Thing& other) {
        const bool bearsHer = isFixedSolid(other.kind) || other.kind == ThingKind::Water || other.push.y < 0;
        return (bearsHer && other.box.overlaps(fall)) ||
               (other.kind == ThingKind::Platform &&
                grown(other.path.bounds(), (other.box.right - other.box.left) / 2).overlaps(fall));
    });
}

/// An upright door on the ground that is lower than her jump, with room above it.
bool canBeJumpedOver(const Level& level, const Thing& door) {
    const Tuning tuning = tuningOf(level);
    const Length height = door.box.bottom - door.box.top;
    const Vec feet = feetOf(door.box);
    return height > door.box.right - door.box.left && height < riseFrom(tuning.jump, tuning) &&
           level.terrain.blocks(boxOn(feet + Vec{0, unit}, {2, 1})) &&
           !level.terrain.blocks(boxOn({feet.x, door.box.top}, standingSize)) &&
           std::ranges::none_of(level.solids.at(feet.x), [&](int other) {
               return level.things[other].box.overlaps(boxOn({feet.x, door.box.top}, standingSize));
           });
}

class LevelChecker {
public:
    LevelChecker(const tilemap::Map& map, const Level& level, Problems& problems)
        : m_level(level), m_firstCell(map.bounds().topLeft()), m_problems(problems) {}

    void checkThings() {
        if (!m_level.has(ThingKind::Start))
            add(Severity::Error,
                Tr::tr("There is no start. Place one, or she begins on the leftmost ground."));
        bool seenStart = false;
        std::set<KeyColour> keys;
        for (const Thing& thing : m_level.things) {
            if (thing.kind == ThingKind::Key)
                keys.insert(thing.colour);
        }
        for (const Thing& thing : m_level.things) {
            checkPlace(thing);
            if (thing.kind == ThingKind::Start && std::exchange(seenStart, true))
                add(Severity::Warning, thing, Tr::tr("only the first start counts."));
            checkWires(thing);
            checkSpeakers(thing);
            if (thing.kind == ThingKind::Spawner && thing.plan.species.empty())
                add(Severity::Warning, thing, Tr::tr("it has no enemies to send."));
            if (thing.kind == ThingKind::Spawner && thing.plan.waves == 0 && !thing.targets.empty())
                add(Severity::Warning, thing,
                    Tr::tr("its waves have no end, so it never sets anything off."));
            if (thing.kind == ThingKind::Door && canBeJumpedOver(m_level, thing))
                add(Severity::Warning, thing,
                    Tr::tr("she can jump over it. Make it taller, or put a wall above it."));
            if (thing.kind == ThingKind::Door && !thing.isWired && !thing.startsOpen &&
                !keys.contains(thing.colour))
                add(Severity::Warning, thing,
                    keys.empty() ? Tr::tr("there is no key, and nothing sets it off.")
                                 : Tr::tr("there is no key of its colour."));
        }
    }

    void checkGoal() {
        const Settings& settings = m_level.settings;
        if (settings.goal == Goal::Exit)
            checkExit();
        if (settings.goal == Goal::Boss && !m_level.hasBoss())
            add(Severity::Error, Tr::tr("The goal is to defeat the boss, but no enemy here is a boss."));
        if (settings.goal == Goal::Score && settings.goalScore == 0)
            add(Severity::Error, Tr::tr("The goal is a score, but the score needed is 0."));
        const bool needsScore = settings.goal == Goal::Score || settings.goal == Goal::Survive;
        if (const auto most = mostPoints(m_level); needsScore && most && *most < settings.goalScore) {
            add(Severity::Error, Tr::tr("The goal needs %1 points, but the enemies and gems give at most %2.")
                                     .arg(settings.goalScore)
                                     .arg(*most));
        }
    }

    void checkMedals() {
        const auto isInOrder = [](std::array<int, 3> bounds, auto isEasier) {
            return std::is_sorted(bounds.begin(), std::remove(bounds.begin(), bounds.end(), 0), isEasier);
        };
        if (!isInOrder(m_level.settings.medals, std::less()) ||
            !isInOrder(m_level.settings.medalTimes, std::greater()))
            add(Severity::Warning, Tr::tr("A better medal is easier to earn than a lesser one."));
    }

private:
    void checkWires(const Thing& thing) {
        using enum ThingKind;
        if ((thing.kind == Trigger || thing.kind == Switch || thing.kind == Gate) && thing.targets.empty())
            add(Severity::Warning, thing, Tr::tr("it sets off nothing."));
        const bool waitsForAWire =
            thing.kind == Gate || thing.kind == Block || thing.start == PlatformStart::SetOff;
        if (waitsForAWire && !thing.isWired)
            add(Severity::Warning, thing, Tr::tr("no wire leads to it."));
        if (thing.kind == Platform && thing.isWired && thing.start != PlatformStart::SetOff)
            add(Severity::Warning, thing, Tr::tr("its wire does nothing unless it starts when set off."));
    }

    void checkSpeakers(const Thing& sequence) {
        QStringList strangers;
        for (const SequenceStep& step : sequence.steps) {
            if (!step.speaker.isEmpty() && step.speaker != heroSpeaker &&
                std::ranges::count(m_level.characters, step.speaker, &Character::name) == 0)
                strangers << step.speaker;
        }
        if (!strangers.isEmpty())
            add(Severity::Warning, sequence,
                Tr::tr("no character is called \"%1\", so that line has no portrait.")
                    .arg(strangers.first()));
    }

    void checkPlace(const Thing& thing) {
        const Severity severity = thing.kind == ThingKind::Start ? Severity::Error : Severity::Warning;
        if (isOutside(m_level, thing))
            add(severity, thing, Tr::tr("it is outside the map."));
        else if (isWalledIn(m_level, thing))
            add(severity, thing, Tr::tr("it is inside a wall."));
        else if ((thing.kind == ThingKind::Start || thing.kind == ThingKind::Checkpoint) &&
                 !hasFloorBelow(m_level, thing))
            add(Severity::Warning, thing,
                Tr::tr("there is no ground under it, so she falls out of the level."));
    }

    void checkExit() {
        const auto exit = std::ranges::find(m_level.things, ThingKind::Exit, &Thing::kind);
        if (exit == m_level.things.end())
            add(Severity::Error, Tr::tr("There is no exit. Place one, or choose another goal."));
        else if (std::ssize(m_level.terrain.cells()) <= mostCellsForReach && isExitOutOfReach(m_level))
            add(Severity::Error, *exit, Tr::tr("it cannot be reached: it is walled off, or too high."));
    }

    void add(Severity severity, const QString& message) { m_problems.push_back({severity, message}); }

    void add(Severity severity, const Thing& thing, const QString& message) {
        m_problems.push_back(problemAt(thing, m_firstCell, severity, message));
    }

    const Level& m_level;
    QPoint m_firstCell;
    Problems& m_problems;
};

} // namespace

std::optional<std::int64_t> mostPoints(const Level& level) {
    std::int64_t total = 0;
    for (const Species& species : level.species) {
        if (std::ranges::any_of(species.offspring, [&](int child) {
                return child >= 0 && level.species[child].kind.points > 0;
            }))
            return std::nullopt;
    }
    for (const Thing& thing : level.things) {
        total += thing.kind == ThingKind::Gem     ? 1
                 : thing.kind == ThingKind::Enemy ? level.species[thing.species].kind.points
                                                  : 0;
        const SpawnPlan& plan = thing.plan;
        int best = 0;
        for (const int species : plan.species)
            best = std::max(best, level.species[species].kind.points);
        const Ticks shortestWait = std::max(1, plan.changesEvery > 0 ? plan.every / 3 : plan.every);
        const int inTime = level.settings.timeLimit / shortestWait;
        if (best > 0 && plan.waves == 0 && level.settings.timeLimit == 0)
            return std::nullopt;
        const int waves = plan.waves == 0                 ? inTime
                          : level.settings.timeLimit == 0 ? plan.waves
                                                          : std::min(plan.waves, inTime);
        total += std::int64_t{best} * plan.waveSize * waves;
    }
    return total;
}

Problems findProblems(const tilemap::Map& map, const Level& level) {
    Problems problems = level.problems;
    LevelChecker checker(map, level, problems);
    // A prefab is only a piece of a level.
    if (!map.properties.boolean(tilemap::prefabProperty)) {
        checker.checkThings();
        checker.checkGoal();
        checker.checkMedals();
    }
    const LevelLook& look = level.look;
    QStringList files = filesOf(look.hero) + filesOf(look.scenery.value_or(Scenery())) + filesOf(look.skin) +
                        filesOf(look.victoryScenery.value_or(Scenery())) +
                        QStringList{look.music, look.bossMusic, look.victoryMusic};
    for (const Character& character : level.characters)
        files << character.portrait;
    files.removeAll(QString());
    std::ranges::move(unusableFiles(files), std::back_inserter(problems));
    std::ranges::move(tilemap::mapProblems(map), std::back_inserter(problems));
    return problems;
}

} // namespace tricade::knight
