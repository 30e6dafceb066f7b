#include "games/interloper/content/content.h"

#include "games/core/built_in_text.h"
#include "games/core/file_error.h"
#include "games/core/files.h"
#include "games/interloper/content/board_text.h"
#include "games/interloper/content/generator.h"
#include "games/interloper/content/map_puzzle.h"
#include "games/tilemap/map_file.h"
#include "games/tilemap/map_report.h"

#include <QFileInfo>

namespace tricade::interloper {
namespace {

/// Ids and order are the file's business, and are not worth a warning.
tilemap::Map withoutBookkeeping(tilemap::Map map) {
    map.nextLayerId = map.nextObjectId = 1;
    map.tilesets.clear();
    map.extras = {};
    map.layers.removeIf([](const tilemap::Layer& layer) { return layer.properties.boolean(keys::pattern); });
    for (const char* key : {tilemap::gameProperty, keys::rules, keys::goal, keys::turnLimit, keys::par,
                            keys::title, keys::hint, keys::needs, keys::oneSolution})
        map.properties.remove(key);
    for (tilemap::Layer& layer : map.layers) {
        layer = {.kind = layer.kind,
                 .depth = layer.depth,
                 .appearance = layer.appearance,
                 .properties = layer.properties};
    }
    return map;
}

bool hasOnlyPlainPieces(const tilemap::Map& map) {
    return std::ranges::all_of(map.layers, [&](const tilemap::Layer& layer) {
        return std::ranges::all_of(layer.objects, [&](const tilemap::MapObject& object) {
            return pieceOf(map, object) && object.name.isEmpty() &&
                   std::distance(object.properties.begin(), object.properties.end()) <= 2;
        });
    });
}

void throwFirstError(const Problems& problems, const QString& path) {
    const auto error = std::ranges::find(problems, Severity::Error, &Problem::severity);
    if (error != problems.end())
        throw FileError(path, error->message);
}

} // namespace

bool isBoardText(const QString& path) {
    return extensionOf(path) == "board";
}

Puzzle puzzleOfMap(const tilemap::Map& map, const QString& path) {
    const QString game = tilemap::gameOf(map);
    if (!game.isEmpty() && game != gameId)
        throw FileError(path, Tr::tr("is a map for \"%1\", not for Interloper").arg(game));
    // The tilesets say what each cell is, so without one the board would silently be blank.
    for (const tilemap::Tileset& tileset : map.tilesets) {
        if (!tileset.failure.isEmpty())
            throw FileError(path, Tr::tr("needs a tileset that cannot be used: %1").arg(tileset.failure));
    }
    MapReading reading = readPuzzle(map);
    throwFirstError(reading.problems, path);
    return std::move(reading.puzzle);
}

tilemap::Map readAnyMap(const QString& path) {
    return parseAnyMap(readFile(path, isBoardText(path) ? largestBoardFile : largestFile), path);
}

tilemap::Map parseAnyMap(QByteArray bytes, const QString& path) {
    if (isBoardText(path))
        return mapOfPuzzle(parseBoardFile(bytes, path));
    return tilemap::parseMap(std::move(bytes), path);
}

QByteArray serializeAnyMap(const tilemap::Map& map, const QString& path) {
    return isBoardText(path) ? boardText(puzzleOfMap(map, path)).toUtf8() : tilemap::serializeMap(map, path);
}

void writeAnyMap(const tilemap::Map& map, const QString& path) {
    writeFile(path, serializeAnyMap(isBoardText(path) ? map : tilemap::withBuiltInsCopied(map, path), path));
}

QStringList lossesAt(const tilemap::Map& map, const QString& path) {
    if (!isBoardText(path))
        return map.losses;
    const bool hasOwnTiles = std::ranges::any_of(
        map.tilesets, [](const tilemap::Tileset& tileset) { return !tileset.name.startsWith(gameId); });
    if (!hasOwnTiles && hasOnlyPlainPieces(map) &&
        withoutBookkeeping(map) == withoutBookkeeping(mapOfPuzzle(puzzleOfMap(map, path))))
        return {};
    return {
        Tr::tr("A .board file keeps the cells, the mobs, the start and the game's settings. This map's other "
               "layers, tilesets, objects or properties are left out.")};
}

Puzzle playablePuzzle(const tilemap::Map& map, const QString& path) {
    Puzzle puzzle = puzzleOfMap(map, path);
    if (!puzzle.board.player && tilemap::gameOf(map).isEmpty())
        throw FileError(path, Tr::tr("has no start yet; place one in the editor"));
    throwFirstError(puzzleProblems(puzzle), path);
    return puzzle;
}

Puzzle generatedPuzzle(const RuleMix& mix, std::uint64_t seed) {
    return {
        .board = generateBoard(mix.rules.generation, seed),
        .mix = mix,
        .hint =
            mix.preset == standardRules
                ? Tr::tr("Hop from tile to tile of one colour, and fire behind you. Before you turn gray, "
                         "look for a way out. Mobs far above and below you are asleep.")
                : findPreset(mix.preset).value().story};
}

Puzzle puzzleFor(const GameSetup& setup, const QString& origin, const tilemap::Map* parsed) {
    const JsonFields options(setup.options, origin, "options");
    const RuleMix mix = parseFormula(options.text(keys::rules, standardRules), origin, "options.rules");
    const QString& path = setup.content;
    const QString file = isIntact(setup.kept) ? setup.kept[mainContent] : path;
    Puzzle puzzle = file.isEmpty()      ? generatedPuzzle(mix, setup.seed)
                    : isBoardText(file) ? parseBoardFile(readFile(file, largestBoardFile), file)
                                        : playablePuzzle(parsed ? *parsed : tilemap::readMap(file), file);
    throwFirstError(puzzleProblems(puzzle), path);
    if (options.has(keys::rules))
        applyMix(puzzle, mix);
    if (puzzle.title.isEmpty())
        puzzle.title = QFileInfo(path).completeBaseName();
    if (options.integer(keys::players, 1, 2, 1) == 2 && !addRival(puzzle))
        throw FileError(path, Tr::tr("has no free blank for a second player"));
    if (puzzle.board.rival) {
        puzzle.par.reset();
        puzzle.hint = Tr::tr("Take turns. The first to the goal wins, and so does the last one standing. You "
                             "block each other, and a mob moves after whoever is nearer to it.");
    }
    return puzzle;
}

KeptFiles keepPuzzle(Puzzle puzzle, const ContentStore& store) {
    // The setup's options put a second player back.
    puzzle.board.rival.reset();
    return {{mainContent, store.keep(boardText(puzzle).toUtf8(), "board")}};
}

std::optional<Project> projectAround(const QString& map) {
    const auto root = map.isEmpty() ? std::nullopt : Project::rootAbove(map);
    try {
        return root ? std::optional(Project::open(*root)) : std::nullopt;
    } catch (const FileError&) {
        return std::nullopt;
    }
}

QString nameOfRules(const RuleMix& mix, const GameSetup& setup) {
    if (mix.isPlainPreset())
        return findPreset(mix.preset).value().title;
    if (const QString given = setup.options[keys::rulesName].toString(); !given.isEmpty())
        return shownText(given);
    const std::vector<RuleFile> named = namedRules(projectAround(setup.content));
    const auto found =
        std::ranges::find(named, mix.rules, [](const RuleFile& file) { return file.mix.rules; });
    return found == named.end() ? Tr::tr("Own rules") : found->title;
}

bool wasHinted(const GameSetup& setup) {
    return setup.options[keys::hinted].toBool();
}

Game startGame(const Puzzle& puzzle) {
    return {puzzle.board, puzzle.goal, puzzle.mix.rules};
}

QString puzzleHash(const Puzzle& puzzle) {
    const Goal& goal = puzzle.goal;
    QStringList parts{puzzle.mix.formula(), nameOf(goalNames, goal.kind),
                      QString::number(goal.turnLimit.value_or(0)), boardRows(puzzle.board)};
    for (const QPoint cell : goal.cells)
        parts << cellText(cell);
    for (const WantedTile& tile : goal.pattern)
        parts << cellText(tile.cell) + nameOf(colourNames, tile.colour);
    return contentHash(parts.join('\n').toUtf8());
}

} // namespace tricade::interloper
