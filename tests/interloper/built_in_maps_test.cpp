#include "games/interloper/content/content.h"
#include "games/interloper/content/folders.h"
#include "games/interloper/rules/simulation.h"
#include "games/interloper/solver/explanation.h"
#include "games/interloper/solver/shortcuts.h"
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

    void aMapOfTheChaptersIsWhatItsHintSays_data() {
        QTest::addColumn<QString>("path");
        for (const QString& path : mapsIn(Project::builtIn()).filter("/chapters/"))
            QTest::newRow(qPrintable(path)) << path;
    }

    /// Each states the rules that its hint is about.
    void aMapOfTheChaptersIsWhatItsHintSays() {
        QFETCH(QString, path);
        const Puzzle puzzle = puzzleFor({path});
        QVERIFY(!puzzle.intent.needs.isEmpty() || !puzzle.intent.stops.empty());
        QCOMPARE(findShortcuts(puzzle, *puzzle.par, {})->size(), 0U);
    }

    /// A map teaches a rule if its par cannot be made without it.
    void anExtraNeedsTheRuleThatItNames_data() {
        QTest::addColumn<QString>("without");
        QTest::newRow("02 Blend In") << "passes-friends=off";
        QTest::newRow("04 No Air") << "capture=off";
        QTest::newRow("07 Take Aim") << "player-aims=off";
        QTest::newRow("08 Out of Sight") << "capture=off";
        QTest::newRow("10 Feed a Friend") << "fires-at-friends=off";
        QTest::newRow("11 Follow the Leader") << "targeting=player-only, mobs-wander=off";
        QTest::newRow("12 Bait") << "targeting=player-only";
        QTest::newRow("15 Set in Stone") << "capture=off";
        QTest::newRow("16 The Drift") << "mobs-wander=off";
    }

    void anExtraNeedsTheRuleThatItNames() {
        QFETCH(QString, without);
        Puzzle puzzle = puzzleFor({QString(":/builtin/maps/%1.board").arg(QTest::currentDataTag())});
        puzzle.mix = parseFormula("standard, " + without);
        puzzle.goal.turnLimit = puzzle.par;
        QCOMPARE(solve(startGame(puzzle)).verdict, Verdict::Impossible);
    }

    void fiveChaptersOfTwelveClimbAndNeverNeedWhatIsYetToBeTaught() {
        const QMap<QString, int> taughtIn{{"capture", 1}, {"gates", 2},   {"one-ways", 2},
                                          {"portals", 2}, {"pushing", 3}, {"plates", 3}};
        QList<Chapter> chapters = Project::builtIn().manifest().chapters;
        chapters.removeIf(
            [](const Chapter& chapter) { return !chapter.stages.first().file.contains("/chapters/"); });
        QCOMPARE(chapters.size(), 5);
        QList<int> before{0};
        for (int number = 0; number < chapters.size(); ++number) {
            QList<int> pars;
            for (const GameStage& stage : chapters[number].stages) {
                const Puzzle puzzle = puzzleFor({stage.file});
                pars << *puzzle.par;
                const Explanation explanation = explain(puzzle, *puzzle.par);
                QVERIFY2(explanation.unused->empty(), qPrintable(stage.file));
                for (const QString& need : *explanation.needs)
                    QVERIFY2(taughtIn.value(need) <= number, qPrintable(stage.file));
            }
            QCOMPARE(pars.size(), 12);
            QVERIFY(std::ranges::is_sorted(pars) && pars.first() >= before.first() &&
                    pars.last() > before.last());
            QVERIFY(number > 0 || pars.first() == 3);
            before = pars;
        }
        QVERIFY(before.last() >= 14);
    }
};

TRICADE_TEST_SUITE(BuiltInMapsTest)

} // namespace tricade::test

#include "built_in_maps_test.moc"
