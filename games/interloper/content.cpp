#include "games/interloper/content.h"

#include "games/core/file_error.h"
#include "games/core/files.h"
#include "games/core/text.h"
#include "games/interloper/board_text.h"
#include "games/interloper/generator.h"
#include "games/interloper/map_puzzle.h"
#include "games/tilemap/map_file.h"
#include "games/tilemap/map_report.h"

#include <QFileInfo>

namespace tricade::interloper {
namespace {

bool isBoardText(const QString& path) {
    return extensionOf(path) == "board";
}

Puzzle readBoardFile(const QString& path) {
    return parseBoardText(decodeText(readFile(path, 16 * mebibyte)), path);
}

void throwFirstError(const Problems& problems, const QString& path) {
    const auto error = std::ranges::find(problems, Severity::Error, &Problem::severity);
    if (error != problems.end())
        throw FileError(path, error->message);
}

Puzzle puzzleOfMap(const tilemap::Map& map, const QString& path) {
    const QString game = map.properties.text(tilemap::gameProperty);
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

} // namespace

tilemap::Map readAnyMap(const QString& path) {
    return isBoardText(path) ? mapOfPuzzle(readBoardFile(path)) : tilemap::readMap(path);
}

void writeAnyMap(const tilemap::Map& map, const QString& path) {
    if (isBoardText(path))
        writeFile(path, boardText(puzzleOfMap(map, path), path).toUtf8());
    else
        tilemap::writeMap(map, path);
}

Puzzle playablePuzzle(const tilemap::Map& map, const QString& path) {
    Puzzle puzzle = puzzleOfMap(map, path);
    throwFirstError(puzzleProblems(puzzle), path);
    return puzzle;
}

Puzzle puzzleFor(const GameSetup& setup, const QString& origin) {
    const JsonFields options(setup.options, origin, "options");
    const std::optional<Preset> preset = findPreset(options.text(keys::rules, standardRules));
    if (!preset)
        options.fail(keys::rules, unknownRules(options.text(keys::rules)));
    const QString& path = setup.content;
    if (path.isEmpty())
        return {.board = generateBoard(preset->rules.generation, setup.seed), .rules = preset->id};
    Puzzle puzzle = isBoardText(path) ? readBoardFile(path) : puzzleOfMap(tilemap::readMap(path), path);
    throwFirstError(puzzleProblems(puzzle), path);
    if (options.has(keys::rules))
        puzzle.rules = preset->id;
    if (puzzle.title.isEmpty())
        puzzle.title = QFileInfo(path).completeBaseName();
    return puzzle;
}

Game startGame(const Puzzle& puzzle) {
    return {puzzle.board, puzzle.goal, findPreset(puzzle.rules).value().rules};
}

QString puzzleHash(const Puzzle& puzzle) {
    const Goal& goal = puzzle.goal;
    QStringList parts{puzzle.rules, nameOf(goalNames, goal.kind), QString::number(goal.turnLimit.value_or(0)),
                      boardRows(puzzle.board)};
    for (const QPoint cell : goal.cells)
        parts << cellText(cell);
    for (const WantedTile& tile : goal.pattern)
        parts << cellText(tile.cell) + nameOf(colourNames, tile.colour);
    return contentHash(parts.join('\n').toUtf8());
}

} // namespace tricade::interloper
