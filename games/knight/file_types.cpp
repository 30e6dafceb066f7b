#include "games/knight/file_types.h"

#include "games/core/file_error.h"
#include "games/core/images/image_file.h"
#include "games/knight/content/enemy_file.h"
#include "games/knight/content/folders.h"
#include "games/knight/content/level_problems.h"
#include "games/knight/menu/progress.h"
#include "games/knight/rules/tuning.h"
#include "games/knight/scene/thing_painter.h"
#include "games/project/links.h"
#include "games/tilemap/types/tiled_types.h"

namespace tricade::knight {
namespace {

std::vector<bool> reachedStates(const EnemyKind& kind) {
    std::vector<bool> reached(kind.states.size());
    reached[0] = true;
    for (std::vector<int> open{0}; !open.empty();) {
        const int state = open.back();
        open.pop_back();
        for (const Transition& transition : kind.states[state].transitions) {
            if (!reached[transition.to])
                open.push_back(transition.to);
            reached[transition.to] = true;
        }
    }
    return reached;
}

QString relinkEnemyName(const QString& written, LinkRewriter& links) {
    const auto file = EnemyLibrary(links.user()).pathOf(written.trimmed());
    return file ? links.baseName(written, {*file, enemiesFolder}) : written;
}

class LevelType : public tilemap::MapType {
public:
    LevelType()
        : MapType({.id = levelTypeId,
                   .role = Role::Playable,
                   .noun = Tr::tr("Level"),
                   .plural = Tr::tr("Levels"),
                   .icon = "shield-shaded",
                   .extensions = {"tmx", "tmj", "json"},
                   .folder = levelsFolder,
                   .manifestList = "campaign"},
                  gameId) {}

    Problems check(const SourceFile& file) const override {
        const tilemap::Map& map = read(file);
        EnemyLibrary enemies(file.path());
        return findProblems(map, buildLevel(map, enemies));
    }

protected:
    tilemap::ObjectDrawer objectDrawer(const SourceFile& file) const override {
        Problems passedOver;
        const auto enemies = std::make_shared<EnemyLibrary>(file.path());
        const auto things = std::make_shared<ThingPainter>(readLook(read(file), passedOver), *enemies);
        return
            [enemies, things](QPainter& painter, const tilemap::Map& map, const tilemap::MapObject& object) {
                return things->paintObject(painter, map, object);
            };
    }
};

class EnemyType : public FileType {
public:
    EnemyType()
        : FileType({.id = enemyTypeId,
                    .role = Role::Editable,
                    .noun = Tr::tr("Enemy"),
                    .plural = Tr::tr("Enemies"),
                    .icon = "bug-fill",
                    .extensions = {"json"},
                    .jsonFormat = enemyFormat.name,
                    .folder = enemiesFolder}) {}

    std::optional<QString> objectionTo(const QString& path) const override {
        const QFileInfo file(path);
        if (file.suffix().compare("json", Qt::CaseInsensitive) != 0)
            return std::nullopt;
        if (file.fileName().contains(','))
            return Tr::tr("cannot have a comma in its name, because lists of enemies are divided by commas");
        // Enemies are found by name, so it would take the place of the built-in one in every level.
        if (file.dir().dirName().compare(enemiesFolder, Qt::CaseInsensitive) == 0 &&
            findFile(Project::builtIn().folder(enemiesFolder), file.fileName()))
            return Tr::tr("is the name of a built-in enemy; choose another");
        return std::nullopt;
    }

    Problems check(const SourceFile& file) const override {
        return checkEnemy(enemyOf(file), QFileInfo(file.path()).completeBaseName(), file.path());
    }

    std::optional<QByteArray> relink(const SourceFile& file, LinkRewriter& links) const override {
        QJsonObject enemy = parseJsonObject(file.bytes(), file.path());
        rewriteTextAt(enemy, "art.sheet", [&](const QString& path) { return links.path(path); });
        rewriteTextAt(enemy, "states.attack.enemy",
                      [&](const QString& name) { return relinkEnemyName(name, links); });
        return jsonIfChanged(enemy, links);
    }

    QString relinkProperty(const QString& name, const QString& value, LinkRewriter& links) const override {
        if (name != u"enemy" && name != u"enemies")
            return value;
        QStringList names = value.split(',');
        for (QString& each : names)
            each = relinkEnemyName(each, links);
        return names.join(',');
    }
};

class ProgressType : public FileType {
public:
    ProgressType()
        : FileType({.id = "knight-progress",
                    .noun = Tr::tr("Progress"),
                    .extensions = {"json"},
                    .jsonFormat = progressFormat.name}) {}

    std::optional<QByteArray> relink(const SourceFile& file, LinkRewriter& links) const override {
        QJsonObject progress = parseJsonObject(file.bytes(), file.path());
        for (const char* key : {"won", "last_level", "other_checkpoints.level", "finds.level"})
            rewriteTextAt(progress, key, [&](const QString& path) { return links.absolutePath(path); });
        return jsonIfChanged(progress, links);
    }
};

} // namespace

FileTypePointer levelType() {
    return std::make_shared<LevelType>();
}

FileTypePointer enemyType() {
    return std::make_shared<EnemyType>();
}

FileTypePointer progressType() {
    return std::make_shared<ProgressType>();
}

const EnemyKind& enemyOf(const SourceFile& file) {
    return file.parsed([&] { return parseEnemy(file.bytes(largestEnemyFile), file.path()); });
}

Problems checkEnemy(const EnemyKind& kind, const QString& name, const QString& home) {
    Problems problems;
    if (kind.figure.builtIn.isEmpty() && !isFile(kind.figure.sheet))
        problems.push_back(
            {Severity::Error, Tr::tr("The sprite sheet %1 is missing.").arg(kind.figure.sheet)});
    try {
        checkImageSize(kind.figure.sheet);
    } catch (const FileError& error) {
        problems.push_back({Severity::Error, error.message()});
    }
    const std::vector<bool> reached = reachedStates(kind);
    for (int index = 0; const EnemyState& state : kind.states) {
        const auto add = [&](Severity severity, const QString& message) {
            problems.push_back(
                {severity, Tr::tr("State \"%1\": %2").arg(state.name, message), QPointF(), index});
        };
        if (!reached[index])
            add(Severity::Warning, Tr::tr("nothing leads to it."));
        if (state.attack.kind == AttackKind::Spawn && state.attack.enemy == name)
            add(Severity::Warning,
                Tr::tr("it spawns its own kind, which stops only at the cap of %1 enemies.")
                    .arg(mostEnemies));
        else if (state.attack.kind == AttackKind::Spawn && !EnemyLibrary(home).pathOf(state.attack.enemy))
            add(Severity::Error, Tr::tr("there is no enemy \"%1\" to spawn.").arg(state.attack.enemy));
        ++index;
    }
    return problems;
}

} // namespace tricade::knight
