#include "games/knight/solver/reach.h"
#include "games/knight/solver/solver.h"
#include "tests/knight/toy_levels.h"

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

    static Solution solvedBriefly(const Level& level, SolveOptions options) {
        options.keepGoing = [turns = 0]() mutable { return ++turns < 60; };
        return solve(level, options);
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

    void itFightsItsWayOutOfAnAmbush_data() {
        QTest::addColumn<QString>("enemy");
        QTest::addColumn<int>("waves");
        QTest::addColumn<int>("waveSize");
        QTest::newRow("one walker") << "beetle" << 1 << 1;
        QTest::newRow("waves of hoppers") << "toad" << 3 << 2;
        QTest::newRow("chargers") << "boar" << 2 << 1;
    }

    void itFightsItsWayOutOfAnAmbush() {
        QFETCH(const QString, enemy);
        QFETCH(const int, waves);
        QFETCH(const int, waveSize);
        const auto level = ambushSketch(enemy, waves, waveSize).level();
        const Solution solution = solveWithin(*level, 1000);
        QCOMPARE(solution.verdict, Verdict::Solved);
        QVERIFY(wins(level, solution));
    }

    void itLeavesAloneTheButtonsThatItIsToldTo() {
        // Her jump is 5 cells long, and 9 with a dash.
        Sketch sketch({"                  ", "                  ", "                  ", " @               E",
                       "#####       ######"});
        const auto level = sketch.level();
        const auto verdictWithout = [&](Button button) {
            int rounds = 30;
            return solve(*level,
                         {.without = {.buttons = {button}}, .keepGoing = [&] { return rounds-- > 0; }})
                .verdict;
        };
        QCOMPARE(verdictWithout(Button::Attack), Verdict::Solved);
        QCOMPARE(verdictWithout(Button::Dash), Verdict::Unknown);
    }

    void itWinsWithEachMoveAndToyAndNotWithout() {
        for (ToyLevel& toy : toyLevels()) {
            const auto level = toy.sketch.level();
            const Solution solution = solveWithin(*level, 200);
            QVERIFY2(solution.verdict == Verdict::Solved && wins(level, solution), qPrintable(toy.name));
            QVERIFY2(solveWithin(*toy.without.level(), 5).verdict != Verdict::Solved, qPrintable(toy.name));
        }
    }

    void aKeyFarFromTheExitOfALongLevelIsStillProgress() {
        Sketch sketch = flatSketch(1000, 10);
        sketch.add(ThingKind::Exit, {998, 19});
        sketch.add(ThingKind::Key, {2, 19});
        sketch.addArea(ThingKind::Door, {20, 0, 1, 20});
        QCOMPARE(solveWithin(*sketch.level(), 60).verdict, Verdict::Solved);
    }

    void spikesThrowAWeakJumperHigherThanHerJump() {
        Sketch sketch = cliff(6);
        sketch.map.layers[0].cells.set({5, 13}, sketch.map.layers[0].cells.at({0, 14}) + 4);
        Level level = *sketch.level();
        // She jumps 16 units, and spikes throw her 520² / 2500 = 108.
        level.settings.movement = {.jump = 200, .gravity = 1250};
        QVERIFY(Reach(level).contains({5, 10}));
    }

    void itSaysImpossibleOnlyWithProof() {
        QCOMPARE(solveWithin(*cliff(3).level(), 40).verdict, Verdict::Solved);
        // Too high for her, but not by the margin that a proof needs.
        QCOMPARE(solveWithin(*cliff(4).level(), 40).verdict, Verdict::Unknown);
        QCOMPARE(solveWithin(*cliff(9).level(), 40).verdict, Verdict::Impossible);
        QCOMPARE(solveWithin(*cliff(3).level(), 0).verdict, Verdict::Unknown);
    }

    void aFerryUnderTheMapIsARoute() {
        Sketch sketch({"       #      ", "       #      ", " @     #     E", "###    #   ###"});
        sketch.add(ThingKind::Platform, {4, 3}, {{"width", "2"}, {"speed", "100"}},
                   {{16, 0}, {16, 100}, {176, 100}, {176, 0}});
        const auto level = sketch.level();
        QVERIFY(!isExitOutOfReach(*level));
        // She is put on it, rides under the wall, and jumps off at the far side.
        Pilot pilot(level, {.at = Vec{144 * unit, 96 * unit}});
        pilot.run(ticksIn(3.5));
        pilot.hold(Button::Jump);
        pilot.hold(Button::Right);
        pilot.runUntil([&] { return pilot.state.outcome != Outcome::Playing; });
        QCOMPARE(pilot.state.outcome, Outcome::Won);
    }

    void anExitUnderTheFloorCanBeTouchedFromAPit() {
        Sketch sketch({"        ", " @      ", "### ####", "### ####"});
        sketch.add(ThingKind::Exit, {5, 4});
        sketch.map.object(2)->position.ry() -= 16;
        sketch.map.object(2)->size.setHeight(96);
        QVERIFY(!isExitOutOfReach(*sketch.level()));
        QVERIFY(solveWithin(*sketch.level(), 40).verdict != Verdict::Impossible);
        // With the pit filled in there is no way down.
        sketch.map.layers[0].cells.set({3, 3}, sketch.map.layers[0].cells.at({0, 3}));
        QVERIFY(isExitOutOfReach(*sketch.level()));
    }

    void aCheckpointMaySetHerDownBeyondACeiling() {
        Sketch sketch({"      ", "   E  ", "######", "    # ", "@   # ", "## ###"});
        const int checkpoint = sketch.add(ThingKind::Checkpoint, {3, 4});
        QVERIFY(isExitOutOfReach(*sketch.level()));
        // Her body no longer fits at its foot, so she is lifted until it does.
        sketch.map.object(checkpoint)->position.rx() += 10;
        const auto level = sketch.level();
        QVERIFY(!isExitOutOfReach(*level));
        Pilot pilot(level, {.checkpoint = checkpoint});
        pilot.run(1);
        QCOMPARE(pilot.state.outcome, Outcome::Won);
    }

    void aPlatformPastTheEndOfALoopingLevelCounts() {
        QStringList rows(14, "      ");
        rows[13][0] = u'@';
        Sketch sketch(rows << "######");
        sketch.set({{"loops", "true"}});
        sketch.add(ThingKind::Exit, {3, 1});
        QVERIFY(isExitOutOfReach(*sketch.level()));
        sketch.add(ThingKind::Platform, {9, 13}, {}, {{0, 0}, {0, -352}});
        QVERIFY(!isExitOutOfReach(*sketch.level()));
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
            // Every other level has holes in its floor.
            Sketch sketch(rows << (seed % 2 == 0 ? "####  #  #####" : "##############"));
            // A goal that is possible but never met, so that the search wanders everywhere.
            sketch.set({{"goal", "score"}, {"goal_score", "1"}});
            sketch.add(ThingKind::Gem, {5, 60});
            const auto level = sketch.level();
            const Reach reach(*level);
            const std::vector<bool> visited = solveWithin(*level, 8).visited;
            for (int cell = 0; cell < std::ssize(visited); ++cell)
                QVERIFY2(!visited[cell] || reach.contains({cell % 14, cell / 14}),
                         qPrintable(QString("seed %1, cell %2").arg(seed).arg(cell)));
        }
    }

    void theSearchCollectsWithTheMovesThatItIsGiven() {
        // The gem is 7 cells up: a jump and her height reach 5.4, and a double jump 8.3.
        Sketch sketch = flatSketch(40, 20);
        sketch.add(ThingKind::Exit, {36, 19});
        sketch.add(ThingKind::Gem, {5, 19});
        const int high = sketch.add(ThingKind::Gem, {28, 12});
        const auto level = sketch.level();
        const Solution without = solvedBriefly(*level, {.collects = {ThingKind::Gem}});
        QCOMPARE(without.verdict, Verdict::Unknown);
        QCOMPARE(level->things.at(without.missed.value_or(0)).objectId, high);

        const Solution with =
            solvedBriefly(*level, {.brought = {Ability::DoubleJump}, .collects = {ThingKind::Gem}});
        Run run(level, with.script);
        run.advanceTo(with.ticks);
        QCOMPARE(run.state().outcome, Outcome::Won);
        QCOMPARE(run.state().score(), 2);
    }
};

TRICADE_TEST_SUITE(SolverTest)

} // namespace tricade::knight

#include "solver_test.moc"
