#include "games/interloper/commands.h"

#include "games/core/file_error.h"
#include "games/core/files.h"
#include "games/interloper/content/content.h"
#include "games/interloper/content/rule_table.h"
#include "games/interloper/file_types.h"
#include "games/interloper/generator/daily_puzzle.h"
#include "games/interloper/generator/puzzle_generator.h"
#include "games/interloper/menu/board_play.h"
#include "games/interloper/rules/simulation.h"
#include "games/interloper/solver/explanation.h"

#include <QFileInfo>

namespace tricade::interloper {
namespace {

double roundedDifficulty(double difficulty) {
    return std::round(10 * difficulty) / 10;
}

/// What there was no time or room for is null.
void addExplanation(QJsonObject& report, const Explanation& explanation) {
    for (const char* field : {"solutions", "difficulty", "needs", "unused", "first_moves"})
        report[field] = QJsonValue::Null;
    if (explanation.wins.verdict != Verdict::Solved)
        return;
    report["solutions"] = std::min<qint64>(explanation.wins.count, mostSolutionsListed);
    if (explanation.difficulty)
        report["difficulty"] = roundedDifficulty(*explanation.difficulty);
    if (explanation.needs)
        report["needs"] = QJsonArray::fromStringList(*explanation.needs);
    if (explanation.unused) {
        QJsonArray cells;
        for (const QPoint cell : *explanation.unused)
            cells.append(QJsonArray{cell.x(), cell.y()});
        report["unused"] = cells;
    }
    if (const auto& moves = explanation.firstMoves) {
        report["first_moves"] = QJsonObject{{"legal", moves->legal},
                                            {"on_par", moves->onPar},
                                            {"winning", moves->winning},
                                            {"undecided", moves->undecided}};
    }
}

QSize sizeFrom(const QString& text) {
    const QStringList sides = text.toLower().split('x');
    const QSize size(sides.first().toInt(), sides.last().toInt());
    if (sides.size() != 2 || std::min(size.width(), size.height()) < shortestGeneratedSide ||
        std::max(size.width(), size.height()) > longestGeneratedSide)
        throw UsageError{Tr::tr("--size takes a width and a height from %1 to %2, such as 6x5")
                             .arg(shortestGeneratedSide)
                             .arg(longestGeneratedSide)};
    return size;
}

PuzzleRequest requestOf(const Call& call, const QString& path) {
    PuzzleRequest request{.seed = PlayRequest{.seed = call.seed()}.seedForRun()};
    request.par = call.text("par").value_or(QString()).toInt();
    if (request.par < 1 || request.par > mostTurns)
        throw UsageError{Tr::tr("generate needs --par with a number from 1 on, or --date")};
    if (const auto size = call.text("size"))
        request.size = sizeFrom(*size);
    request.goal = fromName(goalNames, call.text("goal").value_or(QString()));
    if (call.text("goal") && request.goal.value_or(GoalKind::None) == GoalKind::None)
        throw UsageError{"--goal " + Tr::tr("must be one of: %1").arg("cell, clear, pattern, bottom")};
    if (const auto rules = call.text("rules"))
        request.mix = findRules(*rules, path);
    try {
        request.needs = parseNeeds(call.texts("needs").join(','));
    } catch (const FileError& error) {
        throw UsageError{"--needs: " + error.detail()};
    }
    return request;
}

QDate dateOf(const Call& call) {
    const QDate date = QDate::fromString(*call.text("date"), Qt::ISODate);
    if (!date.isValid())
        throw UsageError{Tr::tr("--date takes a day such as 2027-01-31")};
    for (const char* flag : {"par", "needs", "size", "goal", "rules", "seed"}) {
        if (call.text(flag))
            throw UsageError{Tr::tr("--date settles the puzzle, so --%1 cannot go with it").arg(flag)};
    }
    return date;
}

GeneratedPuzzle generateInTime(const PuzzleRequest& request, Micros time, const QString& path) {
    if (const auto objection = objectionTo(request))
        throw FileError(path, Tr::tr("was not written. %1").arg(*objection));
    const auto found =
        generatePuzzle(request, [deadline = steadyNow() + time] { return steadyNow() < deadline; });
    if (!found) {
        throw FileError(path,
                        Tr::tr("was not written. No such puzzle was found in %1 s: there may be none. Try a "
                               "lower par, fewer needs, another size or more time.")
                            .arg(toSeconds(time)));
    }
    return *found;
}

ExitCode runGenerate(const Call& call) {
    const QString path = QFileInfo(call.files().first()).absoluteFilePath();
    if (!QStringList{"board", "tmx", "tmj"}.contains(extensionOf(path)))
        throw UsageError{Tr::tr("generate writes a .board, .tmx or .tmj file")};
    const auto date = call.text("date") ? std::optional(dateOf(call)) : std::nullopt;
    const auto request = date ? std::nullopt : std::optional(requestOf(call, path));
    const OutputFile output = call.output(path, mapType()->description().family, {});
    const auto [puzzle, difficulty] =
        date ? dailyPuzzle(*date) : generateInTime(*request, call.searchTime(), path);
    output.keepOld();
    writeAnyMap(mapOfPuzzle(puzzle), path);
    QJsonObject result{{"par", *puzzle.par},
                       {"goal", nameOf(goalNames, puzzle.goal.kind)},
                       {"difficulty", roundedDifficulty(difficulty)}};
    if (request)
        result["seed"] = static_cast<qint64>(request->seed);
    printResult(result);
    return ExitCode::Success;
}

} // namespace

SolveResult solveBoard(const PlayRequest& request, const SolveLimits& limits) {
    if (!limits.without.isEmpty())
        throw UsageError{Tr::tr("--without is for levels, and this is a map")};
    const SearchLimits inTime{[deadline = steadyNow() + limits.time] { return steadyNow() < deadline; }};
    const GameSetup setup = setupFor(request);
    const Puzzle puzzle = puzzleFor(setup, {}, parsedMapOf(request));
    Game game = startGame(puzzle);
    const Solution solution = solve(game, inTime);

    SolveResult found{
        {{"result", nameOf(verdictNames, solution.verdict)}, {"positions", solution.positions}}};
    if (limits.explains) {
        addExplanation(found.report, solution.isShortest
                                         ? explain(puzzle, static_cast<int>(solution.moves.size()), inTime)
                                         : Explanation());
        if (solution.verdict == Verdict::Impossible)
            found.report["solutions"] = 0;
    }
    if (solution.verdict != Verdict::Solved) {
        found.report["reason"] = solution.reason;
        return found;
    }
    for (const Move& move : solution.moves)
        game.play(move);
    found.solution = recordReplay(setup, puzzle, solution.moves, game);
    found.report["turns"] = game.turns();
    found.report["shortest"] = solution.isShortest;
    return found;
}

Command generateCommand() {
    return {
        .name = "generate",
        .arguments = "OUT",
        .summary = Tr::tr("Writes an Interloper puzzle with one shortest solution."),
        .flags = {{"par", Tr::tr("the length of that solution"), "N"},
                  {"needs", Tr::tr("switches of the rules that it must need, with commas between"), "LIST"},
                  {"size", Tr::tr("6x5 unless given"), "WxH"},
                  {"goal", Tr::tr("cell, clear, pattern or bottom; any of the first three unless given"),
                   "GOAL"},
                  {"rules", Tr::tr("the rule set; the standard one unless given"), "ID"},
                  {"seed", Tr::tr("the same seed gives the same puzzle"), "N"},
                  {"seconds", Tr::tr("how long to search; 30 unless given"), "S"},
                  {"date", Tr::tr("writes that day's daily puzzle instead"), "DAY"}},
        .run = runGenerate,
        .writesFile = true};
}

} // namespace tricade::interloper
