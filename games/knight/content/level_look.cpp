#include "games/knight/content/level_look.h"

#include "games/core/file_error.h"
#include "games/core/images/image_file.h"
#include "games/tilemap/map_report.h"

#include <algorithm>
#include <array>

namespace tricade::knight {

QString builtInSceneryPath(Region region) {
    return ":/builtin/scenery/" + nameOf(regionNames, region) + ".json";
}

const Scenery& builtInScenery(Region region) {
    static const auto all = [] {
        std::array<Scenery, regionNames.size()> read;
        for (const auto& [each, name] : regionNames)
            read[static_cast<std::size_t>(each)] =
                parseScenery(readFile(builtInSceneryPath(each)), builtInSceneryPath(each));
        return read;
    }();
    return all[static_cast<std::size_t>(region)];
}

QString sceneryFileOf(const tilemap::Map& map) {
    if (QString own = map.properties.file(sceneryProperty); !own.isEmpty())
        return own;
    const bool hasOwnBackground = map.background || std::ranges::count(map.layers, tilemap::LayerKind::Image,
                                                                       &tilemap::Layer::kind) > 0;
    if (map.properties.text(sceneryProperty) == noScenery ||
        (hasOwnBackground && !map.properties.has(regionProperty)))
        return {};
    return builtInSceneryPath(
        fromName(regionNames, map.properties.text(regionProperty)).value_or(Region::Wood));
}

LevelLook readLook(const tilemap::Map& map, Problems& problems) {
    LevelLook look{.music = map.properties.file(tilemap::musicProperty),
                   .bossMusic = map.properties.file(bossMusicProperty),
                   .victoryMusic = map.properties.file(victoryMusicProperty)};
    const auto read = [&](const QString& path, Severity severity, auto& into, auto parse) {
        try {
            if (!path.isEmpty())
                into = parse(readFile(path, largestLookFile), path);
        } catch (const FileError& error) {
            problems.push_back({severity, error.message() + '.'});
        }
    };
    // Other games have a `hero` too, which is not a file of ours.
    if (tilemap::gameOf(map) == u"knight") {
        read(map.properties.file(heroProperty), Severity::Error, look.hero, parseHero);
        read(map.properties.file(skinProperty), Severity::Warning, look.skin, parseSkin);
    }
    read(sceneryFileOf(map), Severity::Warning, look.scenery, parseScenery);
    read(map.properties.file(victorySceneryProperty), Severity::Warning, look.victoryScenery, parseScenery);
    return look;
}

QStringList filesOf(const Hero& hero) {
    return hero.sheet.isEmpty() ? QStringList() : QStringList(hero.sheet);
}

QStringList filesOf(const Scenery& scenery) {
    QStringList files;
    for (const SceneryLayer& layer : scenery.layers)
        files << layer.picture;
    files.removeIf(isBuiltIn);
    return files;
}

QStringList filesOf(const Skin& skin) {
    QStringList files = skin.sounds.values();
    for (const SkinPicture& picture : skin.pictures)
        files << picture.file;
    return files;
}

Problems unusableFiles(const QStringList& files) {
    Problems problems;
    for (const QString& file : files) {
        try {
            requireFile(file);
            checkImageSize(file);
        } catch (const FileError& error) {
            problems.push_back({Severity::Warning, error.message() + '.'});
        }
    }
    return problems;
}

} // namespace tricade::knight
