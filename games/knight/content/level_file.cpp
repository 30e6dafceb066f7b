#include "games/knight/content/level_file.h"

#include "games/core/file_error.h"
#include "games/knight/content/field_reader.h"
#include "games/knight/content/map_terrain.h"
#include "games/knight/content/wires.h"
#include "games/tilemap/map_file.h"
#include "games/tilemap/map_report.h"

#include <QFileInfo>
#include <QHash>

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
            .medals = {fields.integer("bronze"), fields.integer("silver"), fields.integer("gold")}};
}

EnemyKind withOverrides(EnemyKind kind, const FieldReader& fields, bool hasPath) {
    const auto override = [&](int& value, const char* name) {
        value = fields.integer(name) > 0 ? fields.integer(name) : value;
    };
    override(kind.health, "health");
    override(kind.damage, "damage");
    override(kind.points, "points");
    kind.size = (kind.size * fields.integer("scale") / 100)
                    .expandedTo({smallestEnemy, smallestEnemy})
                    .boundedTo({largestEnemy, largestEnemy});
    const int pace = fields.integer("pace");
    for (EnemyState& state : kind.states) {
        override(state.range, "range");
        for (int* speed : {&state.speed, &state.extraSpeed})
            *speed = std::min(*speed * pace / 100, fastestEnemy);
        for (double* seconds : {&state.period, &state.attack.every})
            *seconds = pace == 100 ? *seconds : std::max(*seconds * 100 / pace, shortestPeriod);
    }
    const bool knowsPaths =
        std::ranges::any_of(kind.states, [](const EnemyState& s) { return s.movement == Movement::Path; });
    if (hasPath && !knowsPaths)
        kind.states.first().movement = Movement::Path;
    return kind;
}

/// Turns a map's objects into a level's things.
class ThingReader {
public:
    ThingReader(const tilemap::Map& map, EnemyLibrary& enemies, Level& level)
        : m_map(map), m_scale(map), m_enemies(enemies), m_level(level) {}

    void read(const tilemap::MapObject& object, const tilemap::Appearance& layer) {
        const QPointF offset = layer.offset;
        const auto kind = thingKindOf(m_map, object);
        if (!kind)
            return;
        const ThingSchema& schema = schemaOf(*kind);
        Thing thing{.kind = *kind,
                    .objectId = object.id,
                    .box = boxOf(object, offset, schema.size),
                    .path = pathOf(object, offset)};
        thing.hasPicture =
            layer.visible && object.visible && m_map.tileOf(object.gid).exists() && canBeATile(*kind);
        const tilemap::Properties properties = m_map.propertiesOf(object);
        const FieldReader fields(properties, schema.fields,
                                 [&](const QString& message) { complain(thing, message); });
        try {
            readDetails(thing, fields);
        } catch (const FileError& error) {
            complain(thing, error.message() + '.');
            return;
        }
        if (std::ranges::count(schema.fields, Field::Type::Wires, &Field::type) > 0)
            std::ranges::copy(wiresOf(properties), std::back_inserter(thing.targets));
        m_level.things.push_back(std::move(thing));
    }

    /// Until now targets are object ids.
    void connectWires() {
        QHash<int, int> indexOfId;
        for (int index = 0; const Thing& thing : m_level.things)
            indexOfId[thing.objectId] = index++;
        for (Thing& thing : m_level.things) {
            if (std::erase_if(thing.targets, [&](int id) { return !indexOfId.contains(id); }) > 0)
                complain(thing, Tr::tr("what it sets off is no longer there."), Severity::Warning);
            for (int& target : thing.targets) {
                target = indexOfId[target];
                m_level.things[target].isWired = true;
            }
        }
    }

private:
    void complain(const Thing& thing, const QString& message, Severity severity = Severity::Error) {
        const Problem problem = problemAt(thing, m_scale.firstCell(), severity, message);
        if (m_level.problems.empty() || m_level.problems.back() != problem)
            m_level.problems.push_back(problem);
    }

    bool isTurned(const tilemap::MapObject& object) const {
        return object.rotation != 0 && m_level.reading == LevelReading::AsDrawn;
    }

    Vec placeOfPoint(const tilemap::MapObject& object, QPointF offset, QPointF point) const {
        return m_scale.toLevel(isTurned(object) ? object.rotated(object.position + point) + offset
                                                : object.position + offset + point);
    }

    Box boxOf(const tilemap::MapObject& object, QPointF offset, QSize usualSize) const {
        const QRectF own = m_map.boundsOf(object);
        if (object.hasPoints() || own.isEmpty())
            return boxOn(placeOfPoint(object, offset, object.points.value(0)),
                         {usualSize.width() * unit, usualSize.height() * unit});
        const QRectF bounds = (isTurned(object) ? object.rotatedBounds(own) : own).translated(offset);
        const Vec topLeft = m_scale.toLevel(bounds.topLeft());
        const Vec bottomRight = m_scale.toLevel(bounds.bottomRight());
        return {topLeft.x, topLeft.y, bottomRight.x, bottomRight.y};
    }

    Path pathOf(const tilemap::MapObject& object, QPointF offset) const {
        std::vector<Vec> points;
        for (const QPointF point : object.points)
            points.push_back(placeOfPoint(object, offset, point));
        return {points, object.shape == tilemap::Shape::Polygon};
    }

    void readDetails(Thing& thing, const FieldReader& fields) {
        switch (thing.kind) {
        case ThingKind::Door: thing.startsOpen = fields.toggle("open"); break;
        case ThingKind::Sign: thing.text = fields.text("text"); break;
        case ThingKind::Platform: readPlatform(thing, fields); break;
        case ThingKind::Enemy: readEnemy(thing, fields); break;
        case ThingKind::Spawner: thing.plan = readPlan(fields); break;
        case ThingKind::Sequence: readSteps(thing, fields); break;
        default: break;
        }
    }

    static void readPlatform(Thing& thing, const FieldReader& fields) {
        thing.speed = perSecond(fields.integer("speed"));
        if (thing.path.isEmpty())
            thing.path = Path({{feetOf(thing.box).x, thing.box.top}}, false);
        else
            thing.box = boxOn(thing.path.at(0) + Vec{0, cellSide / 2},
                              {fields.integer("width") * cellSide, cellSide / 2});
    }

    void readEnemy(Thing& thing, const FieldReader& fields) {
        const QString name = fields.text("enemy").trimmed();
        const EnemyKind kind = withOverrides(m_enemies.kind(name), fields, !thing.path.isEmpty());
        thing.species = addSpecies(m_level, name, kind, m_enemies);
        thing.facing = fields.toggle("faces_right") ? 1 : -1;
        thing.box = boxOn(feetOf(thing.box), {kind.size.width() * unit, kind.size.height() * unit});
    }

    SpawnPlan readPlan(const FieldReader& fields) {
        SpawnPlan plan{.every = ticksIn(fields.number("every")),
                       .waveSize = fields.integer("wave_size"),
                       .waves = fields.integer("waves"),
                       .atEdge = fields.toggle("at_edge"),
                       .onlyWhileScrolling = fields.toggle("while_scrolling"),
                       .waitsForLastWave = fields.toggle("waits"),
                       .changesEvery = ticksIn(fields.number("changes_every"))};
        for (const QString& name : fields.text("enemies").split(',')) {
            if (!name.trimmed().isEmpty())
                plan.species.push_back(
                    addSpecies(m_level, name.trimmed(), m_enemies.kind(name.trimmed()), m_enemies));
        }
        return plan;
    }

    void readSteps(Thing& thing, const FieldReader& fields) {
        const ParsedSteps parsed = parseSteps(fields.text("steps"));
        thing.steps = parsed.steps;
        for (const QString& line : parsed.badLines)
            complain(thing, Tr::tr("\"%1\" is not a step, and is left out.").arg(line), Severity::Warning);
    }

    const tilemap::Map& m_map;
    MapScale m_scale;
    EnemyLibrary& m_enemies;
    Level& m_level;
};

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
    return std::ranges::count(std::array{Checkpoint, Exit, Heart, Gem, Key, Sign, Platform}, kind) > 0;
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
    ThingReader things(map, enemies, level);
    for (const tilemap::Layer& layer : map.layers) {
        for (const tilemap::MapObject& object : layer.objects)
            things.read(object, map.appearanceOf(layer));
    }
    things.connectWires();
    const auto start = std::ranges::find(level.things, ThingKind::Start, &Thing::kind);
    level.start = start == level.things.end() ? firstFooting(level.terrain) : feetOf(start->box);
    level.index();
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
