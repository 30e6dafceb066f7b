#include "tests/fuzz/targets.h"

#include "editors/chart/finishing/music_tags.h"
#include "games/core/file_error.h"
#include "games/core/files.h"
#include "games/core/zip/zip_reader.h"
#include "games/core/zip/zip_writer.h"
#include "games/engine/audio/decoder.h"
#include "games/interloper/content/content.h"
#include "games/interloper/content/folders.h"
#include "games/interloper/content/map_puzzle.h"
#include "games/interloper/content/saved_games.h"
#include "games/interloper/file_types.h"
#include "games/interloper/rules/simulation.h"
#include "games/knight/content/enemy_file.h"
#include "games/knight/content/folders.h"
#include "games/knight/content/level_problems.h"
#include "games/knight/content/sequence.h"
#include "games/knight/file_types.h"
#include "games/knight/menu/progress.h"
#include "games/knight/rules/run.h"
#include "games/project/file_types.h"
#include "games/project/game_progress.h"
#include "games/project/played_runs.h"
#include "games/project/renamer.h"
#include "games/project/unsaved_work.h"
#include "games/taptap/content/packs.h"
#include "games/taptap/content/simfile/dwi.h"
#include "games/taptap/content/song_files.h"
#include "games/taptap/content/song_info.h"
#include "games/taptap/content/song_marks.h"
#include "games/taptap/content/song_problems.h"
#include "games/taptap/file_types.h"
#include "games/taptap/menu/song_cache.h"
#include "games/taptap/rules/match.h"
#include "games/tilemap/map_file.h"
#include "games/tilemap/map_report.h"
#include "games/tilemap/types/tiled_types.h"

#include <QDir>
#include <QScopeGuard>
#include <QTemporaryDir>

namespace tricade::test {
namespace {

/// Larger maps are legal, and only slow.
constexpr qint64 mostFuzzedCells = 1 << 16;

QString scratchPath(const QString& name) {
    static const QTemporaryDir folder;
    return folder.filePath(name);
}

/// Without writeFile's wait for the disk.
QString scratchFile(const QString& name, const QByteArray& bytes) {
    QFile file(scratchPath(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("%s cannot be written", qPrintable(file.fileName()));
    return file.fileName();
}

void require(bool holds, const char* what) {
    if (!holds)
        qFatal("Not true: %s", what);
}

void mustBeReadable(const std::function<void()>& read) {
    try {
        read();
    } catch (const FileError& error) {
        qFatal("What was written cannot be read again: %s", error.what());
    }
}

void followLinks(const QString& path, const QByteArray& bytes) {
    static const FileTypes types({taptap::songType(), knight::levelType(), knight::enemyType(),
                                  knight::progressType(), interloper::mapType(), tilemap::tilesetType(),
                                  tilemap::templateType()});
    types.relink(SourceFile(path, bytes), path, [](const Link& link) { return link.target + 'x'; });
}

bool isSmall(const tilemap::Map& map) {
    const QRect bounds = map.bounds();
    return qint64{bounds.width()} * bounds.height() <= mostFuzzedCells;
}

void fuzzSimfile(const QByteArray& bytes) {
    using namespace taptap;
    Song song = parseSong(bytes, "song");
    require(serializeSong(song, song.source->format) == bytes, "an unedited song is saved as the same bytes");
    songInfo(song);
    findProblems(song, {120});
    song.details.title += "; edited";
    for (const SimfileFormat format : {SimfileFormat::Sm, SimfileFormat::Ssc}) {
        const QByteArray saved = serializeSong(song, format);
        mustBeReadable([&] { parseSong(saved, "song"); });
    }
    if (const std::vector<int> charts = song.playableCharts(); !charts.empty())
        Match(song, {}, "song").advanceTo(std::chrono::seconds(30));
}

void fuzzDwi(const QByteArray& bytes) {
    using namespace taptap;
    const Song song = parseSong(bytes, "song.dwi");
    findProblems(song, {120});
    dwiWithMusic(bytes, "a.ogg");
    mustBeReadable([&] { parseSong(serializeSong(song, SimfileFormat::Ssc), "song.ssc"); });
}

void fuzzSound(const QByteArray& bytes) {
    Decoder decoder(scratchFile("sound", bytes));
    Samples block(20'000);
    decoder.read(block);
    decoder.seek(decoder.frameCount() / 2);
    decoder.read(block);
}

void fuzzMusicTags(const QByteArray& bytes) {
    taptap::readMusicTags(scratchFile("tagged", bytes));
}

void fuzzTiled(const QByteArray& bytes, char opening, const QString& extension) {
    const QString path = scratchPath("map." + extension);
    if (bytes.trimmed().startsWith(opening == '<' ? '{' : '<'))
        throw FileError(path, "is for the other target");
    try {
        const tilemap::Tileset tileset = tilemap::parseTileset(bytes, path);
        mustBeReadable([&] { tilemap::parseTileset(tilemap::serializeTileset(tileset), path); });
        return;
    } catch (const FileError&) {
        followLinks(path, bytes);
    }
    const tilemap::Map map = tilemap::parseMap(bytes, path);
    if (!isSmall(map))
        return;
    tilemap::mapProblems(map);
    for (const QString& copy : {scratchPath("copy.tmx"), scratchPath("copy.tmj")}) {
        mustBeReadable([&] {
            const tilemap::Map saved = tilemap::parseMap(tilemap::serializeMap(map, copy), copy);
            require(!map.losses.isEmpty() ||
                        tilemap::mapInfo(saved)["nonempty_cells"] == tilemap::mapInfo(map)["nonempty_cells"],
                    "a save keeps every cell, or says beforehand that it will not");
        });
    }
}

void fuzzLevel(const QByteArray& bytes) {
    const QString path = ":/builtin/levels/fuzzed.tmx";
    const tilemap::Map map = tilemap::parseMap(bytes, path);
    if (!isSmall(map))
        return;
    interloper::checkMap(map);
    knight::EnemyLibrary enemies(path);
    const auto level = std::make_shared<const knight::Level>(knight::buildLevel(map, enemies));
    knight::findProblems(map, *level);
    if (!hasError(level->problems))
        knight::Run(level, {.inputs = {{Micros(), knight::Button::Right}}}).advanceTo(120);
}

void fuzzBoard(const QByteArray& bytes) {
    const QString path = scratchPath("fuzzed.board");
    const tilemap::Map map = interloper::parseAnyMap(bytes, path);
    interloper::checkMap(map);
    const QByteArray saved = interloper::serializeAnyMap(map, path);
    mustBeReadable([&] { interloper::parseAnyMap(saved, path); });
}

/// A rule file, or a seed code with its formula.
void fuzzRules(const QByteArray& bytes) {
    using namespace interloper;
    const RuleFile file =
        bytes.startsWith('{')
            ? parseRuleFile(bytes, "rules.json")
            : RuleFile{"a",
                       parseFormula(parseSeedCode(QString::fromUtf8(bytes)).options["rules"].toString())};
    mustBeReadable([&] {
        require(parseRuleFile(serializeRuleFile(file), "rules.json").mix == file.mix &&
                    parseFormula(file.mix.formula()) == file.mix,
                "rules are written as they are");
    });
    if (const Generation& size = file.mix.rules.generation; size.width * size.height <= mostFuzzedCells)
        startGame(generatedPuzzle(file.mix, 1));
}

void fuzzEnemy(const QByteArray& bytes) {
    const QString path = scratchPath("fuzzed.json");
    const knight::EnemyKind kind = knight::parseEnemy(bytes, path);
    mustBeReadable([&] { knight::parseEnemy(knight::serializeEnemy(kind, path), path); });
    followLinks(path, bytes);
    static const tilemap::Map arena = tilemap::readMap(":/art/knight/arena.tmx");
    knight::EnemyLibrary enemies(path);
    enemies.substitute(arena.layers.last().objects.toList().last().properties.text("enemy"), kind);
    knight::Run(knight::loadLevel(arena, path, enemies).level, {}).advanceTo(240);
}

void fuzzReplay(const QByteArray& bytes) {
    constexpr std::chrono::seconds longestRun(5);
    Replay replay = readReplay(scratchFile("replay.json", bytes));
    replay.end = std::min<Micros>(replay.end.value_or(longestRun), longestRun);
    if (!isBuiltIn(replay.setup.content))
        replay.setup.content.clear();
    // Like the content, they may name any file on this machine.
    replay.setup.kept.clear();
    const auto simulate = replay.game == "taptap"   ? taptap::simulate
                          : replay.game == "knight" ? knight::simulate
                                                    : interloper::simulate;
    replayWarnings(replay, simulate(replay));
}

/// The files that are only a few fields read through JsonFields; `format` says which one an input is.
void fuzzRecords(const QByteArray& bytes) {
    if (bytes.contains("tricade-unsaved")) {
        const UnsavedWork work = parseUnsavedWork(bytes, "1.unsaved").front();
        mustBeReadable([&] {
            require(parseUnsavedWork(serializeUnsavedWork(work), {}).front().bytes == work.bytes,
                    "a copy keeps its bytes");
        });
    } else if (bytes.contains("tricade-rename")) {
        const Rename note = parseRenameNote(bytes, "1.rename");
        mustBeReadable([&] { parseRenameNote(serializeRenameNote(note), {}); });
    } else if (bytes.contains(taptap::songMarksFormat.name)) {
        const taptap::SongMarks marks = taptap::parseSongMarks(bytes, "song-marks.json");
        mustBeReadable([&] {
            require(taptap::parseSongMarks(taptap::serializeSongMarks(marks), {}).corrections ==
                        marks.corrections,
                    "corrections are written as they are");
        });
    } else if (bytes.contains("tricade-knight-progress")) {
        QFile::remove(scratchPath("knight-progress.json.damaged"));
        knight::readProgress(QFileInfo(scratchFile("knight-progress.json", bytes)).path());
    } else if (bytes.contains(gameProgressFormat.name)) {
        GameProgress progress(scratchPath({}), "/game",
                              {.chapters = {{.stages = {{"/game/a"}, {"/game/b"}}}}});
        progress.parse(bytes);
        require(progress.next().has_value() == (progress.wonCount() < 2), "a game that is not won can go on");
    } else {
        const QString path = scratchFile("fuzzed.tricade", bytes);
        const Manifest game = Project::open(path).manifest();
        mustBeReadable([&] {
            require(parseManifest(serializeManifest(game, path), path).stages().size() ==
                        game.stages().size(),
                    "no stage is lost in writing");
        });
        followLinks(path, bytes);
    }
}

/// A hero, a scenery or a skin; `format` says which one an input is.
void fuzzLook(const QByteArray& bytes) {
    using namespace knight;
    const QString path = scratchPath("look.json");
    const auto readAndWrite = [&](auto parse, auto serialize) {
        auto read = parse(bytes, path);
        mustBeReadable([&] { parse(serialize(read, path), path); });
        return read;
    };
    LevelLook look;
    if (bytes.contains(sceneryFormat.name))
        look.scenery = readAndWrite(parseScenery, serializeScenery);
    else if (bytes.contains(skinFormat.name))
        look.skin = readAndWrite(parseSkin, serializeSkin);
    else
        look.hero = readAndWrite(parseHero, serializeHero);
    static const LoadedLevel trial = loadLevel(":/art/knight/trial.tmx");
    const auto level = std::make_shared<Level>(*trial.level);
    level->wear(look);
    Run(level, {.inputs = {{Micros(), Button::Right}, {Micros(), Button::Jump}}}).advanceTo(120);
}

void fuzzRuns(const QByteArray& bytes) {
    const PlayedRuns played = parseRuns(bytes, "runs.json");
    mustBeReadable(
        [&] { require(parseRuns(serializeRuns(played), {}) == played, "runs are written as they are"); });
}

/// The steps of a scene, which a level holds as text.
void fuzzSteps(const QByteArray& bytes) {
    const knight::ParsedSteps parsed = knight::parseSteps(QString::fromUtf8(bytes));
    const knight::ParsedSteps again = knight::parseSteps(knight::writeSteps(parsed.steps));
    require(again.badLines.isEmpty() && again.steps.size() == parsed.steps.size(),
            "no step is lost in writing");
}

/// The input is given the checksum that it lacks, or nearly none would be read.
void fuzzSongCache(const QByteArray& bytes) {
    const auto entries = taptap::parseSongCache(contentHash(bytes).toLatin1() + bytes);
    if (!entries)
        throw FileError("songs.cache", "is made anew");
    const auto again = taptap::parseSongCache(taptap::serializeSongCache(*entries));
    require(again && again->size() == entries->size(), "a cache keeps its songs");
    for (const auto& entry : *entries) {
        for (const taptap::ChartSummary& chart : entry->charts)
            require(!nameOf(taptap::difficultyNames, chart.difficulty).isEmpty(), "a difficulty has a name");
    }
}

void fuzzZip(const QByteArray& bytes) {
    const ZipReader zip(scratchFile("fuzzed.zip", bytes));
    if (zip.unpackedSize() > mebibyte)
        return;
    // Deep enough that a name which climbed out would still land in the scratch folder, and be seen.
    const QString fence = scratchPath("fence");
    const QString folder = fence + QString("/a").repeated(4) + "/unpacked";
    QDir(fence).removeRecursively();
    WorkProgress progress;
    zip.unpackAs(folder, progress);
    for (const QString& file : filesUnder(fence))
        require(file.startsWith(folder + '/') && !QFileInfo(file).isSymLink(),
                "all that is unpacked is in its folder");
}

/// Read where it lies, and not unpacked.
void fuzzGameFile(const QByteArray& bytes) {
    // A new name each time, since an open file is known by its name, size and time.
    static int count = 0;
    const QString path = scratchFile(QString::number(++count) + ".tcgame", bytes);
    const auto removal = qScopeGuard([&] { QFile::remove(path); });
    Project::open(path).manifest();
    for (const QString& file : filesUnder(path)) {
        require(file.startsWith(path + '/'), "all that a game file lists is in it");
        readFile(file, mebibyte);
    }
}

QByteArrayList filesIn(const QStringList& folders, const QStringList& extensions) {
    QByteArrayList files;
    for (const QString& folder : folders) {
        for (const QString& path :
             filesUnder(isBuiltIn(folder) ? folder : TRICADE_SOURCE_DIR "/tests/" + folder)) {
            if (extensions.contains(extensionOf(path)))
                files << readFile(path);
        }
    }
    return files;
}

QByteArrayList simfileSeeds() {
    return {"#TITLE:a\\;b;#OFFSET:-0.1;#BPMS:0=120,4=-60,5=90;#STOPS:2=0.5;#SAMPLESTART:1:02;\n"
            "#NOTES:dance-single:me:Hard:9:0,0:\n2000\n0M00\n3001[2]\n0400 // c\n,\n0300\nLFK1\n;",
            "#VERSION:0.83;#TITLE:\x83\x65\x83\x58\x83\x67;#BPMS:0=150;#WARPS:1=1;#DELAYS:3=1;#FAKES:2=1;"
            "#SPEEDS:0=1=2=0;#SCROLLS:1=0;#LABELS:0=Go;\r\n#NOTEDATA:;#STEPSTYPE:dance-single;#METER:3;#BPMS:"
            "0=99;"
            "#NOTES:\r\n1001\r\n2000\r\n0110\r\n3000\r\n;#NOTEDATA:;#STEPSTYPE:pump-single;#NOTES:10000;"};
}

QByteArrayList tiledSeeds(const QString& extension) {
    tilemap::Map map = tilemap::readMap(TRICADE_SOURCE_DIR "/tests/tilemap/files/everything.tmx");
    const QString path = scratchPath("seed." + extension);
    QByteArrayList seeds;
    for (const auto encoding : {tilemap::CellEncoding::Csv, tilemap::CellEncoding::Xml,
                                tilemap::CellEncoding::Zlib, tilemap::CellEncoding::Zstd}) {
        for (tilemap::Layer& layer : map.layers)
            layer.encoding = encoding;
        map.infinite = encoding == tilemap::CellEncoding::Zlib;
        seeds << tilemap::serializeMap(map, path);
    }
    for (tilemap::Tileset tileset : map.tilesets) {
        tileset.source = path;
        seeds << tilemap::serializeTileset(tileset);
    }
    return seeds;
}

QByteArrayList levelSeeds() {
    QByteArrayList seeds{readFile(":/art/knight/arena.tmx"), readFile(knight::classicLevelPath)};
    const QString path = ":/builtin/levels/seed.tmx";
    // One of each kind of object, with all its fields, each wired to the next.
    tilemap::Map toys = tilemap::readMap(":/art/knight/arena.tmx");
    toys.properties.setText("granted_moves", "wall-jump,down-thrust");
    for (const knight::ThingSchema& schema : knight::thingSchemas()) {
        tilemap::MapObject object{
            .type = nameOf(knight::thingNames, schema.kind), .position = {64, 384}, .size = {64, 32}};
        for (const knight::Field& field : schema.fields)
            object.properties.setText(field.name, field.usual);
        object.properties.setInteger("target", toys.nextObjectId + 1);
        toys.addObject(toys.layers.last().id, object);
    }
    seeds << tilemap::serializeMap(toys, path);
    for (const QString& file : knight::levelsIn(Project::builtIn())) {
        tilemap::Map map = tilemap::readMap(file);
        for (tilemap::Layer& layer : map.layers)
            layer.encoding = tilemap::CellEncoding::Zlib;
        seeds << tilemap::serializeMap(map, path);
    }
    return seeds << tilemap::serializeMap(
               interloper::readAnyMap(interloper::mapsIn(Project::builtIn()).first()), path);
}

QByteArrayList replaySeeds() {
    const QByteArray head =
        R"({"format":"tricade-replay","version":1,"seed":7,"rules_version":1,"result":{"ms":1},)";
    return {
        head +
            R"("game":"knight","options":{"players":2},"inputs":[{"ms":0,"press":"right"},{"ms":90,"press":"jump"}]})",
        head +
            R"("game":"taptap","options":{"classic":"hard"},"inputs":[{"ms":900.5,"press":"up"}],"end_ms":3000})",
        head + R"("game":"taptap","content":")" + taptap::songsIn(Project::builtIn()).first().toUtf8() +
            R"(","options":{"chart":0,"scoring":"precision"},"inputs":[{"ms":4000,"release":"left"}]})",
        head +
            R"("game":"knight","options":{"moves":"double-jump","assists":[{"ms":50,"endless_jumps":true}]},"end_ms":900})",
        head + R"("game":"knight","kept":{"content":"../content/0f.tmx","enemy:fly":"1e.json"}})",
        head + R"("game":"interloper","options":{"rules":"standard"},"inputs":[{"to":[3,1],"aim":"east"}]})"};
}

QByteArrayList recordSeeds() {
    return {
        readFile(":/builtin/project.tricade"),
        readFile(":/templates/pips-parcel/project.tricade"),
        R"({"format":"tricade-game-progress","version":1,"stages":[{"file":"a","won":true},{"file":"b","checkpoint":3,"last":true}]})",
        R"({"format":"tricade-knight-progress","version":1,"won":["a"],"last_level":"b","checkpoint":3})",
        R"({"format":"tricade-knight-progress","version":1,"other_checkpoints":[{"level":"a","checkpoint":4}]})",
        R"({"format":"tricade-knight-progress","version":1,"finds":[{"level":"a","gems":[4],"secrets":[7],"moves":"wall-jump"}]})",
        serializeUnsavedWork({"", "level", "a.tmx", "A", "0f", "a.tmx", {"c.ogg"}, "<map/>\n"}),
        QByteArray(
            R"({"format":"tricade-unsaved","version":1,"editor":"level","path":"a.tmx","title":"A","stored_hash":"",)"
            R"("companions":[{"path":"b.tsx","text":"<a/>"}]})"
            "\n<map/>"),
        taptap::serializeSongMarks({{"Pack/Song/song"}, {{"0f", Micros(-12'300)}}}),
        serializeRenameNote({"a.tsx", "b.tsx"})};
}

QByteArrayList songCacheSeeds() {
    using taptap::SongEntry;
    const SongEntry song{
        .path = "a.sm", .title = "A", .charts = {{.hash = "0f", .density = "ab"}, {.index = 1}}};
    const QByteArray bytes = taptap::serializeSongCache(
        {{"a.sm", std::make_shared<SongEntry>(song)},
         {"b.sm", std::make_shared<SongEntry>(SongEntry{.path = "b.sm", .error = "is empty"})}});
    return {bytes.mid(contentHash({}).size())};
}

QByteArrayList soundSeeds() {
    const QByteArray ogg = readFile(":/sounds/taptap/miss.ogg");
    // Silent frames of 32 kbit/s at 48 kHz, and a WAV file of four samples.
    const QByteArray frame = QByteArray::fromHex("fffb14c0") + QByteArray(92, 0);
    const QByteArray header =
        QByteArray(frame).replace(21, 12, QByteArray::fromHex("58696e67 00000001 00000008"));
    return {ogg, ogg + ogg, QByteArray::fromHex("494433 0300 00 00000002 0000") + header + frame.repeated(8),
            QByteArray::fromHex(
                "52494646 28000000 57415645 666d7420 10000000 0100 0100 401f0000 401f0000 0100 0800"
                "64617461 04000000 80ff8000")};
}

QByteArrayList musicTagSeeds() {
    // An ID3 tag with a title and a front cover, before silent frames.
    const QByteArray tag = QByteArray::fromHex("494433 0300 00 00000026") + "TIT2" +
                           QByteArray::fromHex("00000002 0000 00 41") + "APIC" +
                           QByteArray::fromHex("00000010 0000 00") + "image/png" +
                           QByteArray::fromHex("00 03 00 89504e");
    return soundSeeds() << tag + (QByteArray::fromHex("fffb14c0") + QByteArray(92, 0)).repeated(8);
}

QByteArrayList zipSeeds() {
    WorkProgress progress;
    writeZip(scratchPath("seed.zip"),
             {{"Top/project.tricade",
               {},
               R"({"format":"tricade-project","version":2,"cover":"E"})" + QByteArray(300, ' ')},
              {"Top/songs/é/a.ogg", {}, "sound"},
              {"Top/e", {}, ""}},
             progress);
    return {readFile(scratchPath("seed.zip"))};
}

} // namespace

std::span<const FuzzTarget> fuzzTargets() {
    static const std::vector<FuzzTarget> targets{
        {"simfile", fuzzSimfile, simfileSeeds},
        {"dwi", fuzzDwi,
         [] {
             return QByteArrayList{
                 "#TITLE:\xE9;#FILE:a.mp3;#BPM:120;#GAP:9;#FREEZE:4=50;#CHANGEBPM:8=60;\n"
                 "#SINGLE:BASIC:1:4!4(28)[B]{6}`1'<48><404>;#DOUBLE:MANIAC:9:7!7:A;#SOLO:a:b:M;"};
         }},
        {"packini", [](const QByteArray& bytes) { taptap::parsePackSync(bytes); },
         [] { return QByteArrayList{"[Group]\nVersion=1\nSyncOffset=ITG\n"}; }},
        {"sound", fuzzSound, soundSeeds},
        {"tags", fuzzMusicTags, musicTagSeeds},
        {"tmx", [](const QByteArray& bytes) { fuzzTiled(bytes, '<', "tmx"); },
         [] { return tiledSeeds("tmx"); }},
        {"tmj", [](const QByteArray& bytes) { fuzzTiled(bytes, '{', "tmj"); },
         [] { return tiledSeeds("tmj"); }},
        {"level", fuzzLevel, levelSeeds},
        {"enemy", fuzzEnemy,
         [] {
             return filesIn({":/builtin/enemies", "fixtures/1/project/enemies"}, {"json"});
         }},
        {"board", fuzzBoard, [] { return filesIn({":/builtin/maps"}, {"board"}); }},
        {"rules", fuzzRules,
         [] { return filesIn({":/builtin/rules"}, {"json"}) << "7/standard, gray-walk=3, capture=off"; }},
        {"replay", fuzzReplay, replaySeeds},
        {"records", fuzzRecords, recordSeeds},
        {"steps", fuzzSteps,
         [] { return QByteArrayList{"move 1.5 -3\ncamera 2 4 1\nsay 3 Hello\nspeak 2 A Toad: Hi\nwait 1"}; }},
        {"songcache", fuzzSongCache, songCacheSeeds},
        {"look", fuzzLook,
         [] {
             const QString game = ":/templates/pips-parcel/";
             return filesIn({game + "heroes", game + "scenery", game + "skins", ":/builtin/scenery"},
                            {"json"});
         }},
        {"runs", fuzzRuns,
         [] {
             return QByteArrayList{
                 serializeRuns({"id", "A", "B", {{"a.tmx", Outcome::Lost, {{{{1, 2}, {3, 4}}}, {{5, 6}}}}}})};
         }},
        {"game", fuzzGameFile, zipSeeds},
        {"zip", fuzzZip, zipSeeds}};
    return targets;
}

bool feed(const FuzzTarget& target, const QByteArray& bytes) {
    try {
        target.run(bytes);
        return true;
    } catch (const FileError&) {
        return false;
    }
}

} // namespace tricade::test
