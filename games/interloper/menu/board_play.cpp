#include "games/interloper/menu/board_play.h"

#include "games/core/file_error.h"
#include "games/core/files.h"
#include "games/interloper/content/content.h"
#include "games/interloper/content/folders.h"
#include "games/interloper/content/map_pieces.h"
#include "games/interloper/content/saved_games.h"
#include "games/interloper/menu/daily_record.h"
#include "games/interloper/rules/simulation.h"
#include "games/interloper/scene/session.h"
#include "games/tilemap/map_file.h"

namespace tricade::interloper {
namespace {

/// By the chapters of the map's project, or by their names in a project that has none.
QStringList mapsInOrderAround(const QString& map) {
    const std::optional<Project> project = projectAround(map);
    try {
        return !project                                 ? QStringList()
               : project->manifest().stages().isEmpty() ? mapsIn(*project)
                                                        : tilemap::mapsInChapters(*project, mapsFolder);
    } catch (const FileError&) {
        // The map plays all the same.
        return {};
    }
}

std::optional<Sequel> nextMap(PlayRequest request) {
    const QStringList maps = mapsInOrderAround(request.content);
    const qsizetype next = maps.indexOf(request.content) + 1;
    if (next == 0 || (next == maps.size() && !isBuiltIn(request.content)))
        return std::nullopt;
    request.content = maps.value(next);
    return Sequel{next < maps.size() ? Tr::tr("Next Map") : Tr::tr("The Descent"),
                  [request](const GameContext& context) { return playBoard(request)(context); }};
}

/// The Tiled map of a setup, if there is one and it still sets that puzzle.
std::optional<tilemap::Map> mapOf(const GameSetup& setup, const Puzzle& puzzle) {
    try {
        if (setup.content.isEmpty() || isBoardText(setup.content))
            return std::nullopt;
        tilemap::Map map = tilemap::readMap(setup.content);
        return readPuzzle(map).puzzle.board.tiles == puzzle.board.tiles ? std::optional(std::move(map))
                                                                        : std::nullopt;
    } catch (const FileError&) {
        // The profile's copy has no pictures, and plays with ours.
        return std::nullopt;
    }
}

std::unique_ptr<Session> savingSession(const GameContext& context, const Puzzle& puzzle,
                                       const GameSetup& setup, const PlayRequest& request,
                                       const std::optional<tilemap::Map>& map, const QString& resumed = {}) {
    auto session = std::make_unique<Session>(context, puzzle, setup);
    if (map)
        session->setMap(*map);
    session->setSequel(nextMap(request));
    if (!context.scores)
        return session;
    session->setSaveSlot(SaveSlot(context.scores->folder(), resumed));
    const DailyRecord daily(*context.scores);
    if (const auto date = daily.dateOf(setup.content))
        session->setWinDetails([daily, date](QWidget* stars) { return daily.createResult(*date, stars); });
    return session;
}

} // namespace

GameSetup setupFor(const PlayRequest& request, int players) {
    GameSetup setup{request.content};
    if (request.rules)
        setup.options.insert(keys::rules, findRules(*request.rules, request.content).formula());
    if (request.rules && extensionOf(*request.rules) == "json")
        setup.options.insert(keys::rulesName, readRuleFile(*request.rules).title);
    if (players > 1)
        setup.options.insert(keys::players, players);
    return setup;
}

SessionFactory playBoard(const PlayRequest& request, int players, const tilemap::Map* parsed) {
    const GameSetup setup = setupFor(request, players);
    const Puzzle loaded = puzzleFor(setup, {}, parsed);
    return
        [request, setup, loaded, map = parsed ? *parsed : mapOf(setup, loaded)](const GameContext& context) {
            GameSetup run = setup;
            run.seed = request.seedForRun();
            return savingSession(context, run.content.isEmpty() ? puzzleFor(run) : loaded, run, request, map);
        };
}

Puzzle puzzleOfSavedGame(const Replay& saved) {
    Puzzle puzzle = puzzleFor(saved.setup, saved.path);
    if (puzzleHash(puzzle) != saved.contentHash)
        throw FileError(saved.setup.content, Tr::tr("has changed since the game was saved"));
    return puzzle;
}

SessionFactory resumeBoard(const Replay& saved) {
    const Puzzle puzzle = puzzleOfSavedGame(saved);
    Game trial = startGame(puzzle);
    // Only the first run takes the saved game up. A restart is a new attempt, with a save of its own.
    const auto unresumed =
        std::make_shared<std::pair<QString, std::vector<Move>>>(saved.path, playMoves(saved, trial));
    return [puzzle, unresumed, setup = saved.setup,
            map = mapOf(saved.setup, puzzle)](const GameContext& context) {
        const auto [path, moves] = std::exchange(*unresumed, {});
        GameSetup run = setup;
        if (path.isEmpty())
            run.options.remove(keys::hinted);
        auto session = savingSession(context, puzzle, run, {.content = setup.content}, map, path);
        session->resumeAfter(moves);
        return session;
    };
}

SessionFactory watchBoard(const Replay& replay) {
    const Puzzle puzzle = puzzleFor(replay.setup, replay.path);
    requireRecordedContent(replay, puzzleHash(puzzle));
    Game trial = startGame(puzzle);
    return [puzzle, setup = replay.setup, moves = playMoves(replay, trial),
            map = mapOf(replay.setup, puzzle)](const GameContext& context) {
        auto session = std::make_unique<Session>(context, puzzle, setup, moves);
        if (map)
            session->setMap(*map);
        return session;
    };
}

} // namespace tricade::interloper
