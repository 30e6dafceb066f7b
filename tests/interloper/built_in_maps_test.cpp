#include "games/interloper/content/content.h"
#include "games/interloper/content/folders.h"
#include "games/interloper/rules/simulation.h"
#include "games/interloper/solver/solver.h"
#include "games/project/project.h"
#include "tests/support/suite.h"

namespace tricade::test {

using namespace interloper;

class BuiltInMapsTest : public QObject {
    Q_OBJECT

private slots:
    void parIsTheShortestWin_data() {
        QTest::addColumn<QString>("path");
        for (const QString& path : mapsIn(Project::builtIn()))
            QTest::newRow(qPrintable(path)) << path;
    }

    void parIsTheShortestWin() {
        QFETCH(QString, path);
        const Puzzle puzzle = puzzleFor({path});
        QCOMPARE(puzzleProblems(puzzle).size(), 0U);
        QVERIFY(!puzzle.hint.isEmpty() && path.contains(puzzle.title));
        const Game game = startGame(puzzle);
        const Solution solution = solve(game);
        QVERIFY(solution.isShortest);
        QCOMPARE(std::ssize(solution.moves), puzzle.par.value_or(-1));
        QCOMPARE(simulate(recordReplay({path}, puzzle, solution.moves, game)).result["outcome"].toString(),
                 "won");
    }

    /// A map teaches a rule if its par cannot be made without it.
    void aLessonNeedsItsRule_data() {
        QTest::addColumn<QString>("without");
        QTest::newRow("02 Blend In") << "passes-friends=off";
        QTest::newRow("04 No Air") << "capture=off";
        QTest::newRow("07 Take Aim") << "player-aims=off";
        QTest::newRow("10 Feed a Friend") << "fires-at-friends=off";
        QTest::newRow("11 Follow the Leader") << "targeting=player-only, mobs-wander=off";
        QTest::newRow("12 Bait") << "targeting=player-only";
        QTest::newRow("15 Set in Stone") << "capture=off";
        QTest::newRow("16 The Drift") << "mobs-wander=off";
    }

    void aLessonNeedsItsRule() {
        QFETCH(QString, without);
        Puzzle puzzle = puzzleFor({QString(":/builtin/maps/%1.board").arg(QTest::currentDataTag())});
        puzzle.mix = parseFormula("standard, " + without);
        puzzle.goal.turnLimit = puzzle.par;
        QCOMPARE(solve(startGame(puzzle)).verdict, Verdict::Impossible);
    }

    void thereAreTwentyFour() { QCOMPARE(mapsIn(Project::builtIn()).size(), 24); }
};

TRICADE_TEST_SUITE(BuiltInMapsTest)

} // namespace tricade::test

#include "built_in_maps_test.moc"
