#include "games/interloper/rules/simulation.h"

#include "games/core/file_error.h"
#include "games/interloper/content/board_text.h"
#include "games/interloper/content/content.h"
#include "games/interloper/content/map_pieces.h"

#include <climits>

namespace tricade::interloper {
namespace {

Move moveFrom(const QJsonValue& input, const QString& file, const QString& turn) {
    const QJsonArray to = input["to"].toArray();
    if (to.size() != 2 || to[0].toInt(INT_MIN) == INT_MIN || to[1].toInt(INT_MIN) == INT_MIN)
        throw FileError(file, turn, Tr::tr("\"to\" must be a cell, as [x, y]"));
    Move move{{to[0].toInt(), to[1].toInt()}};
    if (const QJsonValue aim = input["aim"]; !aim.isUndefined() && !aim.isNull()) {
        move.aim = fromName(directionNames, aim.toString());
        if (!move.aim)
            throw FileError(file, turn, Tr::tr("\"aim\" must be one of: %1").arg(listNames(directionNames)));
    }
    return move;
}

QJsonObject resultOf(const Game& game) {
    QJsonObject result{{"outcome", nameOf(outcomeNames, game.outcome())},
                       {"turns", game.turns()},
                       {"board", boardRows(game.board())}};
    if (game.winner())
        result["winner"] = *game.winner();
    return result;
}

} // namespace

Simulation simulate(const Replay& replay) {
    const Puzzle puzzle = puzzleFor(replay.setup, replay.path);
    Game game = startGame(puzzle);
    try {
        playMoves(replay, game);
    } catch (const FileError&) {
        // On a changed map a move is illegal through no fault of its own.
        requireRecordedContent(replay, puzzleHash(puzzle));
        throw;
    }
    return {resultOf(game), puzzleHash(puzzle), rulesVersion};
}

std::vector<Move> movesOf(const Replay& replay) {
    std::vector<Move> moves;
    for (const auto& input : replay.inputs)
        moves.push_back(moveFrom(input, replay.path, Tr::tr("turn %1").arg(moves.size() + 1)));
    return moves;
}

std::vector<Move> playMoves(const Replay& replay, Game& game) {
    std::vector<Move> moves = movesOf(replay);
    for (std::size_t turn = 0; turn < moves.size(); ++turn) {
        if (!game.play(moves[turn]))
            throw FileError(replay.path, Tr::tr("turn %1").arg(turn + 1),
                            Tr::tr("illegal move: %1").arg(*game.objectionTo(moves[turn])));
    }
    return moves;
}

Replay recordReplay(GameSetup setup, const Puzzle& puzzle, std::span<const Move> moves, const Game& game) {
    setup.options.insert(keys::rules, puzzle.mix.formula());
    Replay replay{.game = gameId,
                  .setup = std::move(setup),
                  .contentHash = puzzleHash(puzzle),
                  .rulesVersion = rulesVersion,
                  .result = resultOf(game)};
    for (const Move& move : moves) {
        QJsonObject input{{"to", QJsonArray{move.to.x(), move.to.y()}}};
        if (move.aim)
            input.insert("aim", nameOf(directionNames, *move.aim));
        replay.inputs.append(input);
    }
    return replay;
}

} // namespace tricade::interloper
