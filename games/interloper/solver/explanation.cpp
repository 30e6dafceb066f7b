#include "games/interloper/solver/explanation.h"

#include "games/interloper/content/cell_content.h"
#include "games/interloper/content/content.h"
#include "games/interloper/content/rule_table.h"
#include "games/interloper/solver/difficulty.h"

#include <QThread>
#include <QtConcurrentMap>

#include <atomic>

namespace tricade::interloper {
namespace {

/// A map where mobs can grow for ever has no end of positions, so a lost first move is often never proved so.
constexpr qint64 positionsForFirstMove = 60'000;

/// Those of `items` that pass the test, tried on all cores. Nothing if it had no answer for one.
template <class Item, class Test>
std::optional<std::vector<Item>> filtered(const std::vector<Item>& items, Test test) {
    std::atomic<bool> hasFailed = false;
    const auto passed = QtConcurrent::blockingMapped<std::vector<int>>(items, [&](const Item& item) {
        const std::optional<bool> passes = hasFailed ? std::nullopt : test(item);
        hasFailed = hasFailed || !passes;
        return static_cast<int>(passes.value_or(false));
    });
    std::vector<Item> kept;
    for (std::size_t index = 0; index < items.size(); ++index) {
        if (passed[index] != 0)
            kept.push_back(items[index]);
    }
    return hasFailed ? std::nullopt : std::optional(kept);
}

std::optional<QStringList> findNeeds(const Puzzle& puzzle, const ShortestWins& wins,
                                     const SearchLimits& limits) {
    const auto needed = filtered(switchesOn(puzzle.mix.rules), [&](const Rule& rule) -> std::optional<bool> {
        const Verdict verdict =
            findWinUnder(without(puzzle.mix.rules, rule), puzzle, wins.turns, wins.listed, limits).verdict;
        return verdict == Verdict::Unknown ? std::nullopt : std::optional(verdict == Verdict::Impossible);
    });
    if (!needed)
        return std::nullopt;
    QStringList ids;
    std::ranges::transform(*needed, std::back_inserter(ids), &Rule::id);
    return ids;
}

std::optional<std::vector<QPoint>> findUnused(const Puzzle& puzzle, const ShortestWins& wins,
                                              const SearchLimits& limits) {
    return filtered(cellsWithPieces(puzzle.board), [&](QPoint cell) -> std::optional<bool> {
        Board board = puzzle.board;
        setContent(board, cell, contentAt(board, cell).withoutTopPiece());
        const ShortestWins others =
            findShortestWins({board, puzzle.goal, puzzle.mix.rules}, {wins.turns, 0}, limits);
        if (others.verdict == Verdict::Unknown)
            return std::nullopt;
        return others.turns == wins.turns && others.count == wins.count;
    });
}

std::optional<FirstMoves> judgeFirstMoves(const Game& start, const ShortestWins& wins, SearchLimits limits) {
    limits.positions = positionsForFirstMove;
    const auto verdicts =
        QtConcurrent::blockingMapped<std::vector<Verdict>>(start.legalMoves(), [&](const Move& move) {
            if (std::ranges::any_of(wins.listed, [&](const auto& win) { return win.front() == move; }))
                return Verdict::Solved;
            Game game = start;
            game.play(move);
            return findAnyWin(game, limits).verdict;
        });
    if (!limits.keepGoing())
        return std::nullopt;
    const auto count = [&](Verdict verdict) {
        return static_cast<int>(std::ranges::count(verdicts, verdict));
    };
    // An opening that is not among the listed wins may have been missed by the short search.
    const int missed = std::max(0, wins.openings - count(Verdict::Solved));
    return FirstMoves{static_cast<int>(verdicts.size()), wins.openings, count(Verdict::Solved) + missed,
                      count(Verdict::Unknown) - missed};
}

} // namespace

Explanation explain(const Puzzle& puzzle, int turns, const SearchLimits& limits) {
    const Game start = startGame(puzzle);
    Explanation found{findShortestWins(start, {turns, mostSolutionsListed}, limits)};
    if (found.wins.verdict != Verdict::Solved)
        return found;
    found.difficulty = difficultyOf(start, found.wins, limits.keepGoing);
    SearchLimits shared = limits;
    shared.memory /= QThread::idealThreadCount();
    found.needs = findNeeds(puzzle, found.wins, shared);
    found.firstMoves = judgeFirstMoves(start, found.wins, shared);
    found.unused = findUnused(puzzle, found.wins, shared);
    return found;
}

ShortestWins findWinUnder(const Rules& rules, const Puzzle& puzzle, int turns,
                          std::span<const std::vector<Move>> known, const SearchLimits& limits) {
    const Game game(puzzle.board, puzzle.goal, rules);
    for (std::vector<Move> moves : known) {
        if (wins(game, moves))
            return {.verdict = Verdict::Solved,
                    .turns = static_cast<int>(moves.size()),
                    .listed = {std::move(moves)}};
    }
    return findShortestWins(game, {.mostTurns = turns, .counts = false}, limits);
}

} // namespace tricade::interloper
