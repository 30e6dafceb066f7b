#include "games/knight/content/kept_level.h"

#include "games/knight/content/enemy_file.h"
#include "games/tilemap/map_file.h"

namespace tricade::knight {
namespace {

constexpr QLatin1StringView keptEnemyPrefix("enemy:");

void detachFromTemplate(tilemap::MapObject& object) {
    if (object.templateLink->original)
        object.properties.inherit(object.templateLink->original->properties);
    object.templateLink.reset();
}

tilemap::Map selfContained(tilemap::Map map, const ContentStore& store) {
    const auto keepImage = [&](tilemap::Image& image) { image.path = store.keepPicture(image.path); };
    for (tilemap::Tileset& tileset : map.tilesets) {
        tileset.source.clear();
        tilemap::forEachImage(tileset, keepImage);
    }
    for (tilemap::Layer& layer : map.layers) {
        keepImage(layer.image);
        layer.objects.editIf([](const tilemap::MapObject& object) { return object.templateLink.has_value(); },
                             detachFromTemplate);
        layer.objects.editIf(
            [](const tilemap::MapObject& object) {
                return !object.properties.file(portraitProperty).isEmpty();
            },
            [&](tilemap::MapObject& object) {
                object.properties.setFile(portraitProperty,
                                          store.keepPicture(object.properties.file(portraitProperty)));
            });
    }
    return map;
}

/// Keeps the files that the map's properties name, with their pictures. Sound stays where it is.
void keepLook(LevelLook look, tilemap::Properties& properties, const ContentStore& store,
              const QString& inStore, KeptFiles& kept) {
    look.hero.sheet = store.keepPicture(look.hero.sheet);
    const auto keepScenery = [&](const std::optional<Scenery>& shown) {
        Scenery scenery = shown.value_or(Scenery());
        for (SceneryLayer& layer : scenery.layers)
            layer.picture = store.keepPicture(layer.picture);
        return serializeScenery(scenery, inStore);
    };
    for (SkinPicture& picture : look.skin.pictures)
        picture.file = store.keepPicture(picture.file);
    for (const auto& [name, bytes] : {std::pair(heroProperty, serializeHero(look.hero, inStore)),
                                      std::pair(sceneryProperty, keepScenery(look.scenery)),
                                      std::pair(victorySceneryProperty, keepScenery(look.victoryScenery)),
                                      std::pair(skinProperty, serializeSkin(look.skin, inStore))}) {
        if (!properties.file(name).isEmpty())
            properties.setFile(name, kept[name] = store.keep(bytes, "json"));
    }
}

} // namespace

KeptFiles keepLevel(const LoadedLevel& level, const ContentStore& store) {
    // A file's own name is not known until it is written, but its references depend only on its folder.
    const QString inStore = store.folder() + "/copy";
    KeptFiles kept;
    tilemap::Map map = selfContained(level.map, store);
    keepLook(level.level->look, map.properties, store, inStore, kept);
    kept[mainContent] = store.keep(tilemap::serializeMap(map, inStore), "tmx");
    for (const QString& name : level.enemies.keys()) {
        EnemyKind kind = level.enemies[name];
        kind.figure.sheet = store.keepPicture(kind.figure.sheet);
        kept[keptEnemyPrefix + name] = store.keep(serializeEnemy(kind, inStore), "json");
    }
    return kept;
}

LoadedLevel levelOf(const GameSetup& setup, LevelReading reading) {
    const QString path = setup.content.isEmpty() ? classicLevelPath : setup.content;
    EnemyLibrary enemies(path);
    if (!isIntact(setup.kept))
        return loadLevel(tilemap::readMap(path), path, enemies, reading);
    for (auto file = setup.kept.begin(); file != setup.kept.end(); ++file) {
        if (file.key().startsWith(keptEnemyPrefix))
            enemies.substitute(file.key().mid(keptEnemyPrefix.size()), readEnemy(*file));
    }
    return loadLevel(tilemap::readMap(setup.kept[mainContent]), path, enemies, reading);
}

} // namespace tricade::knight
