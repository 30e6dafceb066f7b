#include "games/interloper/menu/board_play.h"

#include "games/core/file_error.h"
#include "games/interloper/content/content.h"
#include "games/interloper/content/folders.h"
#include "games/interloper/content/map_pieces.h"
#include "games/interloper/content/saved_games.h"
#include "games/interloper/rules/simulation.h"
#include "games/interloper/scene/session.h"

namespace tricade::interloper {
namespace {

std::optional<Sequel> nextBuiltInMap(PlayRequest request) {
    const QStringList maps = mapsIn(Project::builtIn());
    const qsizetype next = maps.indexOf(request.content) + 1;
    if (next == 0)
        return std::nullopt;
    request.content = maps.value(next);
    return Sequel{next < maps.size() ? Tr::tr("Next Map") : Tr::tr("The Descent"),
                  [request](const GameContext& context) { return playBoard(request)(context); }};
}

std::unique_ptr<Session> savingSession(const GameContext& context, const Puzzle& puzzle,
                                       const GameSetup& setup, const PlayRequest& request,
                                       const QString& resumed = {}) {
    auto session = std::make_unique<Session>(context, puzzle, setup);
    session->setSequel(nextBuiltInMap(request));
    if (context.scores)
        session->setSaveSlot(SaveSlot(context.scores->folder(), resumed));
    return session;
}

} // namespace

GameSetup setupFor(const PlayRequest& request, int players) {
    GameSetup setup{request.content};
    if (request.rules)
        setup.options.insert(keys::rules, findRules(*request.rules, request.content).formula());
    if (players > 1)
        setup.options.insert(keys::players, players);
    return setup;
}

SessionFactory playBoard(const PlayRequest& request, int players, const tilemap::Map* parsed) {
    const GameSetup setup = setupFor(request, players);
    return [request, setup, loaded = puzzleFor(setup, {}, parsed)](const GameContext& context) {
        GameSetup run = setup;
        run.seed = request.seedForRun();
        return savingSession(context, run.content.isEmpty() ? puzzleFor(run) : loaded, run, request);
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
    return [puzzle, unresumed, setup = saved.setup](const GameContext& context) {
        const auto [path, moves] = std::exchange(*unresumed, {});
        auto session = savingSession(context, puzzle, setup, {.content = setup.content}, path);
        session->resumeAfter(moves);
        return session;
    };
}

SessionFactory watchBoard(const Replay& replay) {
    const Puzzle puzzle = puzzleFor(replay.setup, replay.path);
    requireRecordedContent(replay, puzzleHash(puzzle));
    Game trial = startGame(puzzle);
    return [puzzle, setup = replay.setup, moves = playMoves(replay, trial)](const GameContext& context) {
        return std::make_unique<Session>(context, puzzle, setup, moves);
    };
}

} // namespace tricade::interloper
