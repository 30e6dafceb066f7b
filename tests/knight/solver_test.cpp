#include "games/knight/solver/reach.h"
#include "games/knight/solver/solver.h"
#include "tests/knight/sketch.h"

namespace tricade::knight {

class SolverTest : public QObject {
    Q_OBJECT

    static Solution solveWithin(const Level& level, int rounds) {
        return solve(level, {.keepGoing = [&] { return rounds-- > 0; }});
    }

    static bool wins(const std::shared_ptr<const Level>& level, const Solution& solution) {
        Run run(level, solution.script);
        run.advanceTo(solution.ticks);
        return run.state().outcome == Outcome::Won;
    }

    /// The exit stands on a cliff of that height.
    static Sketch cliff(int height) {
        QStringList rows(14, "          ");
        for (int row = 14 - height; row < 14; ++row)
            rows[row].replace(6, 4, "####");
        rows[13 - height][9] = u'E';
        rows[13][0] = u'@';
        return Sketch(rows << "##########");
    }

private slots:
    void itFetchesAKeyFromBehindTheStart() {
        Sketch sketch({"              #     ", "              #     ", "              #     ",
                       "--                  ", "                    ", "        @          E",
                       "##########   #######"});
        sketch.add(ThingKind::Key, {0, 2});
        sketch.add(ThingKind::Door, {14, 5});
        const auto level = sketch.level();
        const Solution solution = solveWithin(*level, 3000);
        QCOMPARE(solution.verdict, Verdict::Solved);
        QVERIFY(wins(level, solution));
        QVERIFY(solution.visited[5 * 20 + 8]);
    }

    void itSaysImpossibleOnlyWithProof() {
        QCOMPARE(solveWithin(*cliff(3).level(), 500).verdict, Verdict::Solved);
        // Too high for her, but not by the margin that a proof needs.
        QCOMPARE(solveWithin(*cliff(4).level(), 500).verdict, Verdict::Unknown);
        QCOMPARE(solveWithin(*cliff(9).level(), 500).verdict, Verdict::Impossible);
        QCOMPARE(solveWithin(*cliff(3).level(), 0).verdict, Verdict::Unknown);
    }

    void theProofNeverRulesOutACellThatPlayGetsTo() {
        const QString marks = "###/\\-^H%!";
        for (std::uint64_t seed = 1; seed <= 40; ++seed) {
            Random random(seed);
            QStringList rows(30, QString(14, u' '));
            for (int count = 0; count < 22; ++count)
                rows[random.below(27)][random.below(14)] =
                    marks[random.below(static_cast<int>(marks.size()))];
            rows.last()[2] = u'@';
            rows.last()[9] = random.percent(50) ? u'!' : u' ';
            Sketch sketch(rows << QString(14, u'#'));
            // A goal that is possible but never met, so that the search wanders everywhere.
            sketch.set({{"goal", "score"}, {"goal_score", "1"}});
            sketch.add(ThingKind::Gem, {5, 60});
            const auto level = sketch.level();
            const Reach reach(*level, 0);
            const std::vector<bool> visited = solveWithin(*level, 60).visited;
            for (int cell = 0; cell < std::ssize(visited); ++cell)
                QVERIFY2(!visited[cell] || reach.contains({cell % 14, cell / 14}),
                         qPrintable(QString("seed %1, cell %2").arg(seed).arg(cell)));
        }
    }
};

TRICADE_TEST_SUITE(SolverTest)

} // namespace tricade::knight

#include "solver_test.moc"
