#include "games/knight/content/level_file.h"

#include "games/core/file_error.h"
#include "games/knight/content/field_reader.h"
#include "games/knight/content/map_terrain.h"
#include "games/knight/content/thing_reader.h"
#include "games/tilemap/map_file.h"
#include "games/tilemap/map_report.h"

#include <QFileInfo>

#include <algorithm>
#include <array>

namespace tricade::knight {
namespace {

constexpr double farthestObjectCells = 16'384;

Settings readSettings(const FieldReader& fields) {
    return {.title = fields.text("title"),
            .region = fields.choice(regionProperty, regionNames),
            .feel = fields.choice("feel", feelNames),
            .goal = fields.choice("goal", goalNames),
            .goalScore = fields.integer("goal_score"),
            .timeLimit = ticksIn(fields.number("time_limit")),
            .hearts = fields.integer("hearts"),
            .scroll = perSecond(fields.integer("scroll")),
            .medals = {fields.integer("bronze"), fields.integer("silver"), fields.integer("gold")},
            .medalTimes = {ticksIn(fields.number("bronze_time")), ticksIn(fields.number("silver_time")),
                           ticksIn(fields.number("gold_time"))},
            .granted = fields.abilities("granted_moves", grantedAbilityNames),
            .keepsMoves = fields.toggle("keeps_moves")};
}

void readAbilityMarks(const FieldReader& fields, Level& level) {
    for (const auto& [property, intent] :
         {std::pair("required_moves", Intent::Required), std::pair("optional_moves", Intent::Optional)}) {
        const Abilities marked = fields.abilities(property, abilityNames);
        for (const auto& [ability, name] : abilityNames) {
            if (marked.has(ability))
                level.marks.push_back({intent, ability});
        }
    }
}

void hollowSecrets(Level& level) {
    for (const int secret : level.secrets) {
        const Box& box = level.things[secret].box;
        const QRect cells = cellsUnder(box) & QRect({}, level.terrain.size());
        for (int row = cells.top(); row <= cells.bottom(); ++row) {
            for (int column = cells.left(); column <= cells.right(); ++column) {
                if (level.terrain.at(column, row) == Ground::Solid &&
                    contains(box, centreOf(boxOfCell(column, row))))
                    level.terrain.set({column, row}, Ground::FalseWall);
            }
        }
    }
}

QPoint middleCellOf(const Thing& thing) {
    return {cellAt(centreOf(thing.box).x), cellAt(centreOf(thing.box).y)};
}

/// For a map with no start: the leftmost place where she can stand.
Vec firstFooting(const Terrain& terrain) {
    for (int column = 0; column < terrain.size().width(); ++column) {
        for (int row = terrain.size().height() - 1; row >= 2; --row) {
            if (terrain.at(column, row) == Ground::Solid && terrain.at(column, row - 1) == Ground::Air &&
                terrain.at(column, row - 2) == Ground::Air)
                return feetOf(boxOfCell(column, row - 1));
        }
    }
    return feetOf(boxOfCell(1, 1));
}

} // namespace

MapScale::MapScale(const tilemap::Map& map)
    : m_firstCell(map.bounds().topLeft()), m_tile(map.tileSize.expandedTo({1, 1})) {}

Vec MapScale::toLevel(QPointF pixels) const {
    const auto length = [](double cells) {
        return std::isfinite(cells)
                   ? fromUnits(std::clamp(cells, -farthestObjectCells, farthestObjectCells) * cellUnits)
                   : 0;
    };
    return {length(pixels.x() / m_tile.width() - m_firstCell.x()),
            length(pixels.y() / m_tile.height() - m_firstCell.y())};
}

QPointF MapScale::toPixels(Vec position) const {
    return {(toUnits(position.x) / cellUnits + m_firstCell.x()) * m_tile.width(),
            (toUnits(position.y) / cellUnits + m_firstCell.y()) * m_tile.height()};
}

QRect MapScale::cellsIn(const QRectF& pixels) const {
    const Vec first = toLevel(pixels.topLeft());
    const Vec last = toLevel(pixels.bottomRight());
    return cellsUnder({first.x, first.y, last.x + 1, last.y + 1});
}

QPoint cellShiftOf(const tilemap::Map& map, const tilemap::Layer& layer) {
    const QPointF offset = map.appearanceOf(layer).offset;
    const auto cells = [](double pixels, int side) {
        const double whole = std::ceil(std::abs(pixels) / side - 0.5);
        return signOf(pixels) * static_cast<int>(std::min<double>(whole, tilemap::longestSide));
    };
    return {cells(offset.x(), map.tileSize.width()), cells(offset.y(), map.tileSize.height())};
}

std::optional<ThingKind> thingKindOf(const tilemap::Map& map, const tilemap::MapObject& object) {
    const QString type = map.typeOf(object);
    const auto kind = thingKindOf(type.isEmpty() ? object.name : type);
    // Our doors are shapes. One drawn as a tile comes from another game, where a door is the way out.
    return kind == ThingKind::Door && object.gid != tilemap::noTile ? ThingKind::Exit : kind;
}

bool canBeATile(ThingKind kind) {
    using enum ThingKind;
    return std::ranges::count(
               std::array{Checkpoint, Exit, Heart, Gem, Key, Sign, Platform, Pickup, Breakable}, kind) > 0;
}

QString placeOf(const Thing& thing, QPoint firstCell) {
    const QPoint cell = middleCellOf(thing) + firstCell;
    return Tr::tr("%1 at %2, %3").arg(schemaOf(thing.kind).label).arg(cell.x()).arg(cell.y());
}

Problem problemAt(const Thing& thing, QPoint firstCell, Severity severity, const QString& message) {
    return {severity, placeOf(thing, firstCell) + ": " + message, middleCellOf(thing) + firstCell};
}

int addSpecies(Level& level, const QString& name, const EnemyKind& kind, EnemyLibrary& enemies) {
    const auto find = [&](const QString& wanted, const EnemyKind& itsKind) {
        auto found = std::ranges::find_if(
            level.species, [&](const Species& s) { return s.name == wanted && s.kind == itsKind; });
        if (found == level.species.end())
            found = level.species.insert(found,
                                         {wanted, itsKind, {}, std::vector<int>(itsKind.states.size(), -1)});
        return static_cast<int>(found - level.species.begin());
    };
    const std::size_t firstNew = level.species.size();
    const int wanted = find(name, kind);
    try {
        // The list grows as offspring are found; one that spawns its own kind finds itself.
        for (std::size_t index = firstNew; index < level.species.size(); ++index) {
            const EnemyKind parent = level.species[index].kind;
            for (int state = 0; state < parent.states.size(); ++state) {
                const Attack& attack = parent.states[state].attack;
                const int offspring =
                    attack.kind == AttackKind::Spawn ? find(attack.enemy, enemies.kind(attack.enemy)) : -1;
                level.species[index].offspring[state] = offspring;
                level.species[index].animations.push_back(
                    parent.figure.indexOf(parent.states[state].animation));
            }
        }
    } catch (const FileError& error) {
        level.species.resize(firstNew);
        throw FileError("enemies/" + name + ".json", Tr::tr("what it spawns"), error.message());
    }
    return wanted;
}

Level buildLevel(const tilemap::Map& map, EnemyLibrary& enemies, LevelReading reading) {
    Level level;
    level.reading = reading;
    const FieldReader fields(map.properties, settingFields(), [&](const QString& message) {
        level.problems.push_back({Severity::Error, Tr::tr("Level settings: %1").arg(message)});
    });
    level.settings = readSettings(fields);
    level.wear(readLook(map, level.problems));
    level.terrain = terrainOf(map, fields.toggle("loops"), reading, level.problems);
    readThings(map, enemies, level);
    readAbilityMarks(fields, level);
    const auto start = std::ranges::find(level.things, ThingKind::Start, &Thing::kind);
    level.start = start == level.things.end() ? firstFooting(level.terrain) : feetOf(start->box);
    level.index();
    hollowSecrets(level);
    return level;
}

LoadedLevel loadLevel(const tilemap::Map& map, const QString& path, EnemyLibrary enemies,
                      LevelReading reading) {
    if (const QString game = tilemap::gameOf(map); !game.isEmpty() && game != gameId)
        throw FileError(path, Tr::tr("is not a Knight's Run level: its \"game\" is \"%1\"").arg(game));
    Level level = buildLevel(map, enemies, reading);
    if (const auto error = std::ranges::find(level.problems, Severity::Error, &Problem::severity);
        error != level.problems.end())
        throw FileError(path, error->message);
    if (level.settings.title.isEmpty())
        level.settings.title = QFileInfo(path).completeBaseName();
    return {path, map, std::make_shared<const Level>(std::move(level)), enemies.kindsRead()};
}

LoadedLevel loadLevel(const QString& path) {
    return loadLevel(tilemap::readMap(path), path, EnemyLibrary(path));
}

} // namespace tricade::knight
