#include "games/interloper/solver/shortcuts.h"

#include "games/core/tr.h"
#include "games/interloper/content/content.h"
#include "games/interloper/content/rule_table.h"
#include "games/interloper/solver/explanation.h"

#include <QDeadlineTimer>
#include <QThread>
#include <QtConcurrentMap>

namespace tricade::interloper {
namespace {

/// Adds the shortcuts that `wins`, the puzzle's own, leave to be found. False if the limits ended a search.
bool addShortcuts(const Puzzle& puzzle, const ShortestWins& wins, const SearchLimits& limits,
                  std::vector<Shortcut>& found) {
    const Rules& rules = puzzle.mix.rules;
    const int par = std::max(wins.turns, puzzle.par.value_or(0));
    if (puzzle.intent.oneSolution && wins.count > 1) {
        found.push_back({Tr::tr("There should be one shortest solution, but there are %L1.").arg(wins.count),
                         wins.listed.back(), rules});
    }
    bool isSure = true;
    const auto note = [&](const ShortestWins& others, const Rules& under, const QString& message,
                          std::optional<QPoint> missed = {}) {
        isSure = isSure && others.verdict != Verdict::Unknown;
        if (others.verdict == Verdict::Solved)
            found.push_back({message, others.listed.front(), under, missed});
    };
    for (const Rule& rule : rulesNamed(puzzle.intent.needs)) {
        const Rules lacking = without(rules, rule);
        const ShortestWins others = findWinUnder(lacking, puzzle, par, wins.listed, limits);
        note(others, lacking,
             Tr::tr("A win in %n turn(s) does without the rule \"%1\".", nullptr, others.turns)
                 .arg(rule.name));
    }
    for (const QPoint cell : puzzle.intent.stops) {
        const ShortestWins others =
            findShortestWins(startGame(puzzle), {.mostTurns = par, .avoided = cell, .counts = false}, limits);
        note(others, rules,
             Tr::tr("A win in %n turn(s) never stops at %1.", nullptr, others.turns).arg(cellText(cell)),
             cell);
    }
    return isSure;
}

std::vector<CellContent> replacementsFor(const CellContent& old) {
    std::vector<CellContent> contents{{wallTile}, old.withoutTopPiece()};
    for (const Colour colour : {Colour::Red, Colour::Green}) {
        for (int amount = 1; amount <= 3 && !old.device && !old.hasBlock; ++amount) {
            if (!old.mob)
                contents.push_back({{colour, false, amount}});
            if (old.tile.colour == Colour::None)
                contents.push_back({.mob = Mob{{}, colour, amount}});
        }
    }
    std::erase(contents, old);
    return contents;
}

std::vector<Mend> mendsToTry(const Puzzle& puzzle, const std::vector<Move>& shortcut) {
    constexpr std::size_t mostCellsTried = 400;
    const Board& board = puzzle.board;
    std::vector<std::pair<int, int>> cells;
    for (int index = 0; index < std::ssize(board.tiles); ++index) {
        int nearest = distance(board.cellAt(index), board.player->cell);
        for (const Move& move : shortcut)
            nearest = std::min(nearest, distance(board.cellAt(index), move.to));
        cells.emplace_back(nearest, index);
    }
    std::ranges::sort(cells);
    cells.resize(std::min(cells.size(), mostCellsTried));
    std::vector<Mend> mends;
    for (const auto& [nearest, index] : cells) {
        const QPoint cell = board.cellAt(index);
        if (cell == board.player->cell || std::ranges::count(puzzle.intent.stops, cell) > 0)
            continue;
        for (const CellContent& content : replacementsFor(contentAt(board, cell)))
            mends.push_back({cell, content});
    }
    return mends;
}

} // namespace

std::optional<std::vector<Shortcut>> findShortcuts(const Puzzle& puzzle, int turns,
                                                   const SearchLimits& limits) {
    std::vector<Shortcut> found;
    if (puzzle.intent == Intent())
        return found;
    const ShortestWins wins = findShortestWins(startGame(puzzle), {turns, 2}, limits);
    const bool isSure = wins.verdict == Verdict::Solved && addShortcuts(puzzle, wins, limits, found);
    return isSure || !found.empty() ? std::optional(found) : std::nullopt;
}

void findMends(const Puzzle& puzzle, int turns, const SearchLimits& limits,
               const std::function<void(const Mend&)>& onMend) {
    constexpr int turnsToSpare = 2;
    constexpr qint64 positionsForOneMend = 400'000;
    const auto shortcuts = findShortcuts(puzzle, turns, limits);
    if (!shortcuts || shortcuts->empty())
        return;
    SearchLimits each = limits;
    each.memory /= QThread::idealThreadCount();
    each.positions = positionsForOneMend;
    std::vector<Mend> mends = mendsToTry(puzzle, shortcuts->front().moves);
    const auto problemsBefore = puzzleProblems(puzzle).size();
    QtConcurrent::blockingMap(mends, [&](Mend& mend) {
        if (!limits.keepGoing())
            return;
        Puzzle mended = puzzle;
        setContent(mended.board, mend.cell, mend.content);
        if (puzzleProblems(mended).size() > problemsBefore)
            return;
        const ShortestWins wins = findShortestWins(
            startGame(mended), {std::max(turns, puzzle.par.value_or(0)) + turnsToSpare, 2}, each);
        mend.turns = wins.turns;
        if (std::vector<Shortcut> left;
            wins.verdict == Verdict::Solved && addShortcuts(mended, wins, each, left) && left.empty())
            onMend(mend);
    });
}

Problem unwinnableProblem(const Solution& proof) {
    return {Severity::Error, Tr::tr("The map cannot be won. %1").arg(proof.reason)};
}

Problem unreachableParProblem(int par) {
    return {Severity::Warning,
            Tr::tr("The par of %1 cannot be reached: no way of playing wins so soon.").arg(par)};
}

Problems searchedProblems(const Puzzle& puzzle) {
    if (puzzle.goal.kind == GoalKind::None)
        return {};
    const auto forASecond = [] {
        return SearchLimits{
            [deadline = QDeadlineTimer(std::chrono::seconds(1))] { return !deadline.hasExpired(); }};
    };
    const Solution solution = findAnyWin(startGame(puzzle), forASecond());
    if (solution.verdict == Verdict::Impossible)
        return {unwinnableProblem(solution)};
    Problems problems;
    // A par above the turn limit has a warning of its own.
    if (puzzle.par && *puzzle.par <= puzzle.goal.turnLimit.value_or(mostTurns)) {
        Goal onPar = puzzle.goal;
        onPar.turnLimit = puzzle.par;
        if (findAnyWin({puzzle.board, onPar, puzzle.mix.rules}, forASecond()).verdict == Verdict::Impossible)
            problems.push_back(unreachableParProblem(*puzzle.par));
    }
    if (solution.verdict == Verdict::Solved) {
        const auto shortcuts = findShortcuts(puzzle, static_cast<int>(solution.moves.size()), forASecond());
        std::ranges::transform(shortcuts.value_or(std::vector<Shortcut>()), std::back_inserter(problems),
                               &Shortcut::problem);
    }
    return problems;
}

} // namespace tricade::interloper
