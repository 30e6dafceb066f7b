#include "games/interloper/content/board_text.h"
#include "games/interloper/content/cell_content.h"
#include "games/interloper/content/content.h"
#include "games/interloper/generator/daily_puzzle.h"
#include "games/interloper/generator/puzzle_generator.h"
#include "games/interloper/solver/explanation.h"
#include "tests/support/suite.h"

#include <QSet>
#include <QThreadPool>

namespace tricade::test {

using namespace interloper;

class PuzzleGeneratorTest : public QObject {
    Q_OBJECT

    static Puzzle generated(const PuzzleRequest& request) {
        // Counted, so that a fault fails the test instead of hanging it.
        std::atomic<int> asked = 0;
        return generatePuzzle(request, [&] { return ++asked < 10'000'000; }).value().puzzle;
    }

private slots:
    void aPuzzleIsWhatWasAskedFor_data() {
        QTest::addColumn<QString>("rules");
        QTest::addColumn<QString>("goal");
        QTest::addColumn<QString>("need");
        QTest::addColumn<int>("par");
        QTest::newRow("capture") << "standard"
                                 << "clear"
                                 << "capture" << 5;
        QTest::newRow("gates") << "standard"
                               << "cell"
                               << "gates" << 5;
        QTest::newRow("plates") << "standard"
                                << "cell"
                                << "plates" << 4;
        QTest::newRow("pushing") << "standard"
                                 << "pattern"
                                 << "pushing" << 4;
        QTest::newRow("one-ways") << "standard"
                                  << "cell"
                                  << "one-ways" << 4;
        QTest::newRow("portals") << "standard"
                                 << "bottom"
                                 << "portals" << 4;
        QTest::newRow("older rules") << "06f3cb4"
                                     << "pattern"
                                     << "drop-lays-tile" << 4;
        QTest::newRow("one move") << "standard"
                                  << "cell"
                                  << "portals" << 1;
    }

    void aPuzzleIsWhatWasAskedFor() {
        QFETCH(QString, rules);
        QFETCH(QString, goal);
        QFETCH(QString, need);
        QFETCH(int, par);
        const PuzzleRequest request{{5, 4}, par, fromName(goalNames, goal), parseFormula(rules), {need}};
        // As it is read back, since the order of the mobs matters.
        const Puzzle puzzle = parseBoardText(boardText(generated(request)), "a");
        QCOMPARE(puzzle.board.size, QSize(5, 4));
        QVERIFY(puzzle.mix == request.mix && puzzle.goal.kind == request.goal && puzzle.par == par);
        QCOMPARE(puzzleProblems(puzzle).size(), 0U);
        QCOMPARE(std::ssize(solve(startGame(puzzle)).moves), par);
        const Explanation explanation = explain(puzzle, par);
        QCOMPARE(explanation.wins.count, 1);
        QVERIFY(explanation.needs->contains(need) && explanation.unused->empty());
    }

    void lockedCellsStayAsTheyAre() {
        PuzzleRequest request{.size = {5, 4}, .par = 4, .goal = GoalKind::Cell};
        request.base = parseBoardText(
            "goal: cell\nflags: 4,3\nmust-use: 1,1\n.@ # . . .\n. r2 . . .\n. . . .G1 .\n. . . . .", "a");
        request.locked = {{0, 0}, {1, 0}, {1, 1}, {3, 2}, {4, 3}};
        for (request.seed = 1; request.seed <= 3; ++request.seed) {
            const Puzzle puzzle = generated(request);
            for (const QPoint cell : request.locked)
                QVERIFY(contentAt(puzzle.board, cell) == contentAt(request.base.board, cell));
            QVERIFY(puzzle.board.player == request.base.board.player && puzzle.goal == request.base.goal);
            QVERIFY(std::ranges::count(solve(startGame(puzzle)).moves, QPoint(1, 1), &Move::to) > 0);
        }
    }

    void aSeedGivesOnePuzzleOnAnyNumberOfCores() {
        QSet<QString> texts;
        for (std::uint64_t seed = 1; seed <= 4; ++seed) {
            for (const int cores : {1, 5}) {
                QThreadPool::globalInstance()->setMaxThreadCount(cores);
                texts << boardText(generated({.size = {5, 4}, .par = 5, .needs = {"capture"}, .seed = seed}));
            }
            QCOMPARE(texts.size(), qsizetype(seed));
        }
    }

    void aRequestThatCannotBeMetEndsWhenTold() {
        std::atomic<int> asked = 0;
        QVERIFY(!generatePuzzle({.size = {2, 2}, .par = 25}, [&] { return ++asked < 20'000; }));
        VERIFY_CONTAINS(objectionTo({.mix = parseFormula("b8bb143"), .needs = {"capture"}}).value(),
                        "\"Capture\" off");
    }

    void eachDayHasAPuzzleOfItsOwn() {
        const QDate monday(2027, 1, 4);
        QSet<QString> boards;
        for (int day = 0; day < 14; ++day) {
            const Puzzle puzzle = dailyPuzzle(monday.addDays(day)).puzzle;
            boards << boardRows(puzzle.board);
            QCOMPARE(findShortestWins(startGame(puzzle), {*puzzle.par}).count, 1);
        }
        QCOMPARE(boards.size(), 14);
    }

    /// Friends compare their results, so every compiler, system and later version has to make these.
    void theDailyPuzzlesAreThoseThatPlayersHave() {
        for (int day = 1; day <= 7; ++day) {
            const QDate date(2027, 1, day);
            const Puzzle kept =
                puzzleFor({sourcePath("tests/interloper/daily/" + date.toString(Qt::ISODate) + ".board")});
            QCOMPARE(boardText(dailyPuzzle(date).puzzle), boardText(kept));
        }
    }
};

TRICADE_TEST_SUITE(PuzzleGeneratorTest)

} // namespace tricade::test

#include "generator_test.moc"
