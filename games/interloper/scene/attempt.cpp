#include "games/interloper/scene/attempt.h"

#include "games/interloper/content/content.h"
#include "games/interloper/content/map_pieces.h"
#include "games/interloper/rules/simulation.h"

namespace tricade::interloper {

Attempt::Attempt(Puzzle puzzle, GameSetup setup)
    : m_puzzle(std::move(puzzle)), m_setup(std::move(setup)), m_game(startGame(m_puzzle)) {}

Game Attempt::start() const {
    Game game = startGame(m_puzzle);
    game.setPosition(m_puzzle.board, m_turnsBefore);
    return game;
}

void Attempt::noteHint() {
    m_setup.options.insert(keys::hinted, true);
}

Replay Attempt::replay() const {
    return recordReplay(m_setup, m_puzzle, m_moves, m_game);
}

TurnReport Attempt::play(const Move& move) {
    TurnReport report;
    m_game.play(move, &report);
    m_moves.push_back(move);
    return report;
}

void Attempt::setMoves(std::vector<Move> moves) {
    // A turn takes microseconds, so playing them again is cheaper than keeping every board.
    m_game = start();
    for (const Move& move : moves)
        m_game.play(move);
    m_moves = std::move(moves);
}

} // namespace tricade::interloper
