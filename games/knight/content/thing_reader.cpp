#include "games/knight/content/thing_reader.h"

#include "games/core/file_error.h"
#include "games/knight/content/field_reader.h"
#include "games/knight/content/wires.h"

#include <QHash>

#include <algorithm>

namespace tricade::knight {
namespace {

EnemyKind withOverrides(EnemyKind kind, const FieldReader& fields, bool hasPath) {
    const auto override = [&](int& value, const char* name) {
        value = fields.integer(name) > 0 ? fields.integer(name) : value;
    };
    override(kind.health, "health");
    override(kind.damage, "damage");
    override(kind.points, "points");
    kind.size = withinEnemyLimits(kind.size * fields.integer("scale") / 100);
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

/// Where objects lie in the level.
class Placer {
public:
    Placer(const tilemap::Map& map, LevelReading reading) : m_map(map), m_scale(map), m_reading(reading) {}

    Thing place(ThingKind kind, const tilemap::MapObject& object, QPointF offset) const {
        return {.kind = kind,
                .objectId = object.id,
                .box = boxOf(object, offset, schemaOf(kind).size),
                .path = pathOf(object, offset)};
    }

private:
    bool isTurned(const tilemap::MapObject& object) const {
        return object.rotation != 0 && m_reading == LevelReading::AsDrawn;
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

    const tilemap::Map& m_map;
    MapScale m_scale;
    LevelReading m_reading;
};

void readGate(Thing& thing, const FieldReader& fields) {
    const GateKind kind = fields.choice("gate", gateNames);
    thing.gate = {kind, kind == GateKind::Counter ? fields.integer("count") : 1, fields.toggle("inverts")};
    thing.duration = kind == GateKind::Delay ? ticksIn(fields.number("seconds")) : 0;
}

void readWind(Thing& thing, const FieldReader& fields) {
    const Length speed = perSecond(fields.integer("speed"));
    const WindWay way = fields.choice("blows", windWayNames);
    thing.push = way == WindWay::Up ? Vec{0, -speed} : Vec{way == WindWay::Left ? -speed : speed, 0};
}

void readPlatform(Thing& thing, const FieldReader& fields) {
    thing.duration = ticksIn(fields.number("end_pause"));
    thing.start = fields.choice("starts_when", platformStartNames);
    thing.falls = fields.toggle("falls_when_ridden");
    thing.speed = perSecond(fields.integer("speed"));
    if (thing.path.isEmpty())
        thing.path = Path({{feetOf(thing.box).x, thing.box.top}}, false);
    else
        thing.box = boxOn(thing.path.at(0) + Vec{0, cellSide / 2},
                          {fields.integer("width") * cellSide, cellSide / 2});
}

/// The values that need nothing but the object: no enemy file, and no other object.
void readValues(Thing& thing, const FieldReader& fields) {
    switch (thing.kind) {
    case ThingKind::Door: thing.startsOpen = fields.toggle("open"); [[fallthrough]];
    case ThingKind::Key: thing.colour = fields.choice("key_colour", keyColourNames); break;
    case ThingKind::Checkpoint: thing.moves = fields.abilities("granted_moves", grantedAbilityNames); break;
    case ThingKind::Pickup: thing.grants = fields.choice("move", grantedAbilityNames); break;
    case ThingKind::Switch:
        thing.switchKind = fields.choice("switch", switchNames);
        thing.duration = ticksIn(fields.number("seconds"));
        break;
    case ThingKind::Gate: readGate(thing, fields); break;
    case ThingKind::Conveyor: thing.push.x = perSecond(fields.integer("speed")); break;
    case ThingKind::Wind: readWind(thing, fields); [[fallthrough]];
    case ThingKind::Block:
    case ThingKind::Water: thing.startsOpen = fields.toggle("off"); break;
    case ThingKind::Sign: thing.text = fields.text("text"); break;
    case ThingKind::Platform: readPlatform(thing, fields); break;

    default: break;
    }
}

class ThingReader {
public:
    ThingReader(const tilemap::Map& map, EnemyLibrary& enemies, Level& level)
        : m_map(map), m_firstCell(MapScale(map).firstCell()), m_placer(map, level.reading),
          m_enemies(enemies), m_level(level) {}

    void read(const tilemap::MapObject& object, const tilemap::Appearance& layer) {
        const auto kind = thingKindOf(m_map, object);
        if (!kind)
            return;
        const ThingSchema& schema = schemaOf(*kind);
        Thing thing = m_placer.place(*kind, object, layer.offset);
        thing.isHidden = !layer.visible || !object.visible;
        thing.hasPicture = !thing.isHidden && m_map.tileOf(object.gid).exists() && canBeATile(*kind);
        const tilemap::Properties properties = m_map.propertiesOf(object);
        const FieldReader fields(properties, schema.fields,
                                 [&](const QString& message) { complain(thing, message); });
        readValues(thing, fields);
        thing.isHidden = thing.isHidden || (schema.has("unseen") && fields.toggle("unseen"));
        try {
            if (*kind == ThingKind::Character)
                return readCharacter(thing, fields, properties.file(portraitProperty));
            if (*kind == ThingKind::Enemy)
                readEnemy(thing, fields);
            else if (*kind == ThingKind::Spawner)
                thing.plan = readPlan(fields);
            else if (*kind == ThingKind::Sequence)
                readSteps(thing, fields);
        } catch (const FileError& error) {
            complain(thing, error.message() + '.');
            return;
        }
        if (*kind == ThingKind::Crate && ++m_crates > mostCrates)
            return complain(thing, Tr::tr("a level can have only %1 crates.").arg(mostCrates));
        if (schema.has(markProperty))
            readMark(thing, fields);
        // A route mark is no thing: the things are hashed, and adding one would part a level from its scores.
        if (*kind == ThingKind::Waypoint)
            return;
        if (schema.startsWires())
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
                Thing& wired = m_level.things[target];
                if (wired.kind == ThingKind::Gate && wired.gate.kind == GateKind::AllOf && wired.isWired)
                    ++wired.gate.needed;
                wired.isWired = true;
            }
        }
    }

private:
    void complain(const Thing& thing, const QString& message, Severity severity = Severity::Error) {
        const Problem problem = problemAt(thing, m_firstCell, severity, message);
        if (m_level.problems.empty() || m_level.problems.back() != problem)
            m_level.problems.push_back(problem);
    }

    void readMark(const Thing& thing, const FieldReader& fields) {
        if (const Intent intent = fields.choice(markProperty, intentNames); intent != Intent::None)
            m_level.marks.push_back(
                {.intent = intent,
                 .objectId = thing.objectId,
                 .kind = thing.kind,
                 .box = thing.box,
                 .thing = thing.kind == ThingKind::Waypoint ? -1 : static_cast<int>(m_level.things.size())});
    }

    void readCharacter(const Thing& thing, const FieldReader& fields, const QString& portrait) {
        const QString look = fields.text("enemy").trimmed();
        m_level.characters.push_back(
            {.name = speakerName(fields.text("speaker")),
             .look = look.isEmpty() ? std::nullopt : std::optional(m_enemies.kind(look)),
             .portrait = portrait,
             .feet = thing.isHidden ? std::nullopt : std::optional(feetOf(thing.box)),
             .facing = fields.toggle("faces_right") ? 1 : -1});
    }

    void readEnemy(Thing& thing, const FieldReader& fields) {
        const QString name = fields.text("enemy").trimmed();
        const EnemyKind kind = withOverrides(m_enemies.kind(name), fields, !thing.path.isEmpty());
        thing.species = addSpecies(m_level, name, kind, m_enemies);
        thing.facing = fields.toggle("faces_right") ? 1 : -1;
        thing.box = boxOn(feetOf(thing.box), kind.bodySize());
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
    QPoint m_firstCell;
    Placer m_placer;
    EnemyLibrary& m_enemies;
    Level& m_level;
    std::size_t m_crates = 0;
};

} // namespace

void readThings(const tilemap::Map& map, EnemyLibrary& enemies, Level& level) {
    ThingReader things(map, enemies, level);
    for (const tilemap::Layer& layer : map.layers) {
        for (const tilemap::MapObject& object : layer.objects)
            things.read(object, map.appearanceOf(layer));
    }
    things.connectWires();
}

std::optional<Thing> outlineOfThing(const tilemap::Map& map, const tilemap::MapObject& object) {
    const auto kind = thingKindOf(map, object);
    if (!kind)
        return std::nullopt;
    Thing thing = Placer(map, LevelReading::AsDrawn).place(*kind, object, {});
    const tilemap::Properties properties = map.propertiesOf(object);
    readValues(thing, FieldReader(properties, schemaOf(*kind).fields, [](const QString&) {}));
    return thing;
}

} // namespace tricade::knight
