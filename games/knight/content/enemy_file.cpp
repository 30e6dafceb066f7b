#include "games/knight/content/enemy_file.h"

#include "games/core/files.h"
#include "games/project/project.h"

#include <QDir>

namespace tricade::knight {
namespace {

Figure readArt(const JsonFields& enemy, const QString& path) {
    if (enemy.raw().value("art").isObject()) {
        const JsonFields art = enemy.object("art");
        const QDir folder = QFileInfo(path).absoluteDir();
        Figure figure = readFrames(art);
        figure.sheet =
            findFile(folder.path(), art.text("sheet")).value_or(folder.absoluteFilePath(art.text("sheet")));
        return figure;
    }
    const QString name = enemy.text("art").trimmed().toLower();
    if (!builtInFigures().contains(name))
        enemy.fail("art",
                   Tr::tr("\"%1\" is not one of: %2").arg(enemy.text("art"), builtInFigures().join(", ")));
    return builtInFigure(name);
}

Attack readAttack(const JsonFields& fields) {
    const Attack usual;
    return {fields.choice("kind", attackNames, usual.kind),
            fields.number("every", shortestPeriod, longestPeriod, usual.every),
            fields.integer("count", 1, mostShotsAtOnce, usual.count),
            fields.integer("speed", 10, fastestEnemy, usual.speed),
            fields.choice("aim", aimNames, usual.aim),
            fields.text("enemy", QString())};
}

EnemyState readState(const JsonFields& fields, const QStringList& stateNames) {
    const EnemyState usual;
    EnemyState state{.name = fields.text("name"),
                     .animation = fields.text("animation", QString()),
                     .movement = fields.choice("movement", movementNames, usual.movement),
                     .speed = fields.integer("speed", 0, fastestEnemy, usual.speed),
                     .extraSpeed = fields.integer("extra_speed", 0, fastestEnemy, 0),
                     .range = fields.integer("range", 0, farthestRange, 0),
                     .extraRange = fields.integer("extra_range", 0, farthestRange, 0),
                     .period = fields.number("period", shortestPeriod, longestPeriod, usual.period),
                     .guard = fields.choice("guard", guardNames, usual.guard),
                     .warns = fields.boolean("warns", false),
                     .attack = readAttack(fields.object("attack"))};
    for (const JsonFields& transition : fields.objects("transitions")) {
        const QString to = transition.text("to");
        if (!stateNames.contains(to))
            transition.fail(
                "to", Tr::tr("there is no state \"%1\"; the states are: %2").arg(to, stateNames.join(", ")));
        state.transitions << Transition{transition.choice("when", conditionNames),
                                        transition.number("value", 0, farthestRange, 0),
                                        static_cast<int>(stateNames.indexOf(to))};
    }
    return state;
}

QList<EnemyState> readStates(const JsonFields& enemy) {
    const std::vector<JsonFields> list = enemy.objects("states");
    if (list.empty() || list.size() > mostStates)
        enemy.fail("states", Tr::tr("an enemy needs from 1 to %1 states").arg(mostStates));
    QStringList names;
    for (const JsonFields& state : list) {
        if (names.contains(state.text("name")))
            state.fail("name", Tr::tr("another state is already called \"%1\"").arg(state.text("name")));
        names << state.text("name");
    }
    QList<EnemyState> states;
    for (const JsonFields& state : list)
        states << readState(state, names);
    return states;
}

QJsonObject writeState(const EnemyState& state, const QList<EnemyState>& all) {
    QJsonArray transitions;
    for (const Transition& transition : state.transitions) {
        transitions << QJsonObject{{"when", nameOf(conditionNames, transition.when)},
                                   {"value", transition.value},
                                   {"to", all[transition.to].name}};
    }
    const Attack& attack = state.attack;
    return {{"name", state.name},
            {"animation", state.animation},
            {"movement", nameOf(movementNames, state.movement)},
            {"speed", state.speed},
            {"extra_speed", state.extraSpeed},
            {"range", state.range},
            {"extra_range", state.extraRange},
            {"period", state.period},
            {"guard", nameOf(guardNames, state.guard)},
            {"warns", state.warns},
            {"attack", QJsonObject{{"kind", nameOf(attackNames, attack.kind)},
                                   {"every", attack.every},
                                   {"count", attack.count},
                                   {"speed", attack.speed},
                                   {"aim", nameOf(aimNames, attack.aim)},
                                   {"enemy", attack.enemy}}},
            {"transitions", transitions}};
}

QJsonObject writeKnownFields(const EnemyKind& kind, const QString& path) {
    QJsonArray states;
    for (const EnemyState& state : kind.states)
        states << writeState(state, kind.states);
    QJsonValue art = kind.figure.builtIn;
    if (kind.figure.builtIn.isEmpty()) {
        QJsonObject frames = writeFrames(kind.figure);
        frames["sheet"] = isBuiltIn(path) ? kind.figure.sheet
                                          : QFileInfo(path).absoluteDir().relativeFilePath(kind.figure.sheet);
        art = frames;
    }
    return {{"title", kind.title},
            {"art", art},
            {"width", kind.size.width()},
            {"height", kind.size.height()},
            {"health", kind.health},
            {"hit_shape", nameOf(hitShapeNames, kind.hitShape)},
            {"damage", kind.damage},
            {"points", kind.points},
            {"flies", kind.flies},
            {"boss", kind.boss},
            {"states", states}};
}

} // namespace

EnemyKind parseEnemy(QByteArrayView bytes, const QString& path) {
    const JsonFields fields(parseOurJson(bytes, path, enemyFormat), path);
    const Figure figure = readArt(fields, path);
    const auto side = [&](const char* key, int usual) {
        return fields.integer(key, smallestEnemy, largestEnemy,
                              std::clamp(usual, smallestEnemy, largestEnemy));
    };
    EnemyKind kind{
        .title = fields.text("title", QFileInfo(path).completeBaseName()),
        .figure = figure,
        .size = {side("width", figure.frameSize.width()), side("height", figure.frameSize.height())},
        .hitShape = fields.choice("hit_shape", hitShapeNames, HitShape::Pixels),
        .health = fields.integer("health", 1, mostHealth, 1),
        .damage = fields.integer("damage", 0, mostHealth, 1),
        .points = fields.integer("points", 0, mostHealth, 1),
        .flies = fields.boolean("flies", false),
        .boss = fields.boolean("boss", false),
        .states = readStates(fields),
        .unknown = fields.raw()};
    const QStringList knownFields = writeKnownFields({}, path).keys() + QStringList{"format", "version"};
    for (const QString& known : knownFields)
        kind.unknown.remove(known);
    return kind;
}

EnemyKind readEnemy(const QString& path) {
    return parseEnemy(readFile(path, largestEnemyFile), path);
}

QByteArray serializeEnemy(const EnemyKind& kind, const QString& path) {
    QJsonObject object = writeKnownFields(kind, path);
    for (auto field = kind.unknown.begin(); field != kind.unknown.end(); ++field)
        object.insert(field.key(), field.value());
    return serializeOurJson(object, enemyFormat);
}

} // namespace tricade::knight
