#include "editors/level/module.h"

#include "editors/level/enemy/enemy_editor.h"
#include "editors/level/ground_marks.h"
#include "editors/level/level_editor.h"
#include "editors/level/look/hero_editor.h"
#include "editors/level/look/scenery_editor.h"
#include "editors/level/look/skin_editor.h"
#include "editors/tiling/view/map_difference.h"
#include "games/knight/content/enemy_file.h"
#include "games/knight/content/folders.h"
#include "games/knight/file_types.h"
#include "games/knight/look_types.h"
#include "games/knight/module.h"
#include "games/tilemap/map_file.h"
#include "games/tilemap/types/tiled_types.h"

namespace tricade::knight {
namespace {

using tilemap::MapType;

DocumentPointer levelAt(const EditorContext& context, const QString& path, tilemap::Map map) {
    const QString home = isBuiltIn(path) ? context.project().folder(levelsFolder) + "/copy.tmx" : path;
    return std::make_shared<LevelDocument>(path, std::move(map), home, &context.documents);
}

DocumentPointer newLevel(const EditorContext& context) {
    return levelAt(context, unusedPath(context.project().folder(levelsFolder), Tr::tr("New Level"), "tmx"),
                   tilemap::readMap(":/art/knight/new-level.tmx"));
}

DocumentPointer loadLevelDocument(const EditorContext& context, const SourceFile& file) {
    const auto map = tiling::parseWithProgress(file.bytes(), [&] { return MapType::mapOf(file); });
    return map ? levelAt(context, file.path(), *map) : nullptr;
}

VersionDifference compareLevels(const SourceFile& earlier, const SourceFile& present) {
    LevelDocument document(earlier.path(), MapType::mapOf(earlier), earlier.path(), nullptr);
    ThingPainter painter(document.look(), document.enemies());
    return tiling::compareMaps(document.map(), MapType::mapOf(present),
                               std::bind_front(&ThingPainter::paintObject, &painter));
}

DocumentPointer enemyAt(const EditorContext& context, const QString& path, EnemyKind kind) {
    const QString home = isBuiltIn(path) ? context.project().folder(enemiesFolder) + "/copy.json" : path;
    return std::make_shared<EnemyDocument>(path, std::move(kind), home);
}

DocumentPointer newEnemy(const EditorContext& context) {
    EnemyKind kind = readEnemy(":/builtin/enemies/beetle.json");
    kind.title = Tr::tr("New Enemy");
    return enemyAt(context, unusedPath(context.project().folder(enemiesFolder), kind.title.toLower(), "json"),
                   kind);
}

template <class SomeEditor, class Value>
EditorKind lookEditorKind(const FileTypePointer& type, const QString& newTitle,
                          Value (*parse)(QByteArrayView, const QString&),
                          QByteArray (*serialize)(const Value&, const QString&)) {
    const auto documentAt = [serialize](const QString& path, const Value& value) {
        const auto files = [](const Value& look) { return filesOf(look); };
        return std::make_shared<ValueDocument<Value>>(
            path, value,
            typename ValueDocument<Value>::Format{
                serialize, [files](const Value& look) { return unusableFiles(files(look)); }, files});
    };
    return {.type = type,
            .create =
                [=](const EditorContext& context) {
                    return documentAt(
                        unusedPath(context.project().folder(type->description().folder), newTitle, "json"),
                        {.title = newTitle});
                },
            .load =
                [=](const EditorContext&, const SourceFile& file) {
                    return documentAt(file.path(), parse(file.bytes(largestLookFile), file.path()));
                },
            .edit = editorOn<SomeEditor, ValueDocument<Value>>,
            .manualPage = "looks"};
}

} // namespace

EditorKind heroEditorKind() {
    return lookEditorKind<HeroEditor>(heroType(), Tr::tr("New Hero"), parseHero, serializeHero);
}

EditorKind sceneryEditorKind() {
    return lookEditorKind<SceneryEditor>(sceneryType(), Tr::tr("New Scenery"), parseScenery,
                                         serializeScenery);
}

EditorKind skinEditorKind() {
    return lookEditorKind<SkinEditor>(skinType(), Tr::tr("New Skin"), parseSkin, serializeSkin);
}

QList<tiling::TileMark> tileMarks() {
    // The first is "solid", which the tileset editor has already.
    return groundMarks().mid(1);
}

EditorKind levelEditorKind() {
    return {.type = levelType(),
            .create = newLevel,
            .load = loadLevelDocument,
            .edit = editorOn<LevelEditor, LevelDocument>,
            .compare = compareLevels,
            .manualPage = "level-editor"};
}

EditorKind enemyEditorKind() {
    return {.type = enemyType(),
            .create = newEnemy,
            .load = [](const EditorContext& context,
                       const SourceFile& file) { return enemyAt(context, file.path(), enemyOf(file)); },
            .edit = editorOn<EnemyEditor, EnemyDocument>,
            .manualPage = "level-editor#an-enemy-step-by-step"};
}

Module createModule() {
    return {.game = gameModule(),
            .editors = {levelEditorKind(), enemyEditorKind(), heroEditorKind(), sceneryEditorKind(),
                        skinEditorKind()},
            .commands = {playtestCommand()},
            .manualPages = {{"knights-run", Tr::tr("Knight's Run")},
                            {"campaign", Tr::tr("The Long Night")},
                            {"level-editor", Tr::tr("The level editor"), ManualPage::Part::Making},
                            {"toys", Tr::tr("Moves, toys and wires"), ManualPage::Part::Making},
                            {"level-testing", Tr::tr("Testing a level"), ManualPage::Part::Making},
                            {"looks", Tr::tr("Your own look and sound"), ManualPage::Part::Making}}};
}

} // namespace tricade::knight
