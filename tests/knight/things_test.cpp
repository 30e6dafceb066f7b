#include "tests/knight/sketch.h"

namespace tricade::knight {

class ThingsTest : public QObject {
    Q_OBJECT
private slots:
    void gemsScoreAndTheExitWins() {
        Sketch sketch({"        ", "        ", "@      E", "########"});
        sketch.add(ThingKind::Gem, {3, 2});
        Pilot pilot(sketch.level());
        pilot.hold(Button::Right);
        pilot.run(240);
        QCOMPARE(pilot.state.outcome, Outcome::Won);
        QCOMPARE(pilot.state.score(), 1);
    }

    void aFallCostsAHeartAndReturnsToTheCheckpoint() {
        Sketch sketch({"        ", "        ", "@       ", "####    "});
        const int checkpoint = sketch.add(ThingKind::Checkpoint, {2, 2});
        Pilot pilot(sketch.level());
        pilot.hold(Button::Right);
        pilot.runUntil([&] { return pilot.knight().hearts == 4; });
        QCOMPARE(pilot.x(), 80.0);
        QCOMPARE(Pilot(sketch.level(), {.checkpoint = checkpoint}).x(), 80.0);
    }

    void aKeyOpensOneDoor() {
        Sketch sketch = flatSketch();
        sketch.add(ThingKind::Key, {12, 19});
        sketch.add(ThingKind::Door, {14, 19});
        sketch.add(ThingKind::Door, {18, 19});
        Pilot pilot(sketch.level());
        pilot.hold(Button::Right);
        pilot.run(300);
        QCOMPARE(pilot.x(), 18 * 32 - 11.0);
        QCOMPARE(pilot.state.keysOf(KeyColour::Gold), 0);
    }

    void aTriggerStartsWavesWhoseEndOpensADoor() {
        Sketch sketch = flatSketch();
        const int door = sketch.add(ThingKind::Door, {30, 19});
        const int spawner = sketch.add(ThingKind::Spawner, {20, 19},
                                       {{"enemies", "plant"},
                                        {"waves", "2"},
                                        {"wave_size", "3"},
                                        {"every", "0.5"},
                                        {"waits", "true"},
                                        {"target", QString::number(door)}});
        sketch.add(ThingKind::Trigger, {12, 19}, {{"target", QString::number(spawner)}});
        Pilot pilot(sketch.level());
        pilot.run(200);
        QVERIFY(pilot.state.enemies.empty());
        pilot.hold(Button::Right);
        pilot.run(30);
        pilot.hold(Button::Right, false);
        for (int wave = 0; wave < 2; ++wave) {
            pilot.run(300);
            QCOMPARE(pilot.state.enemies.size(), 3U);
            QVERIFY(!isOpen(pilot.state, *pilot.level, 1));
            for (Enemy& enemy : pilot.state.enemies)
                enemy.health = 0;
        }
        pilot.run(3);
        QVERIFY(isOpen(pilot.state, *pilot.level, 1));
    }

    void aDoorWaitsToShutUntilSheIsOutOfIt() {
        Sketch sketch = flatSketch();
        const int door = sketch.add(ThingKind::Door, {10, 19}, {{"open", "true"}});
        sketch.add(ThingKind::Trigger, {10, 19}, {{"target", QString::number(door)}});
        Pilot pilot(sketch.level());
        pilot.run(60);
        QVERIFY(isOpen(pilot.state, *pilot.level, 1));
        pilot.hold(Button::Right);
        pilot.run(60);
        QVERIFY(!isOpen(pilot.state, *pilot.level, 1));
    }

    void aSkippedSequenceEndsWhereAWatchedOneDoes() {
        Sketch sketch = flatSketch();
        sketch.add(ThingKind::Sequence, {10, 19}, {{"steps", "say 1 Hello\nmove 1 4\ncamera 1 5 0\nwait 1"}});
        Pilot watcher(sketch.level());
        Pilot skipper(sketch.level());
        VERIFY_NEAR(watcher.runUntil([&] { return !watcher.state.sequence; }), 4 * 120, 2);
        skipper.run(40);
        skipper.tap(Button::Attack);
        skipper.run(1);
        QVERIFY(!skipper.state.sequence);
        QCOMPARE(skipper.x(), watcher.x());
        VERIFY_NEAR(watcher.x(), 336 + 128, 3);
        QCOMPARE(watcher.state.clock, 1);
    }

    void wiresThatLoopComeToAnEnd() {
        Sketch sketch = flatSketch();
        sketch.add(ThingKind::Trigger, {10, 19}, {{"target", "3"}});
        sketch.add(ThingKind::Trigger, {20, 19}, {{"target", "4"}});
        sketch.add(ThingKind::Trigger, {30, 19}, {{"target", "3"}});
        Pilot pilot(sketch.level());
        pilot.run(1);
        QCOMPARE(pilot.state.used, std::vector<bool>({false, true, true, true}));
    }

    void eachGoalEndsInItsOwnWay_data() {
        QTest::addColumn<QString>("goal");
        QTest::addColumn<int>("ticks");
        QTest::addColumn<bool>("won");
        QTest::newRow("score") << "score" << 1 << true;
        QTest::newRow("survive") << "survive" << 240 << true;
        QTest::newRow("exit, out of time") << "exit" << 240 << false;
    }

    void eachGoalEndsInItsOwnWay() {
        QFETCH(QString, goal);
        Sketch sketch = flatSketch();
        sketch.set({{"goal", goal}, {"goal_score", "1"}, {"time_limit", "2"}});
        sketch.add(ThingKind::Gem, {10, 19});
        Pilot pilot(sketch.level());
        QTEST(pilot.runUntil([&] { return pilot.state.outcome != Outcome::Playing; }), "ticks");
        QTEST(pilot.state.outcome == Outcome::Won, "won");
    }

    void twoPlayersScoreApartAndStayInView() {
        Sketch sketch = flatSketch(120);
        sketch.add(ThingKind::Gem, {14, 19});
        Pilot pilot(sketch.level(), {.players = 2});
        pilot.controls[1].set(Button::Right, true);
        pilot.run(1000);
        QCOMPARE(resultOf(pilot.state)["scores"].toArray(), QJsonArray({0, 1}));
        QVERIFY(pilot.knight().box().overlaps(pilot.state.view()) && pilot.x() > 1000);
        pilot.knight().hearts = 0;
        pilot.run(1);
        QCOMPARE(pilot.state.outcome, Outcome::Playing);
    }

    void aPitIsAFallWhereverItLies() {
        Sketch sketch(
            {"         ", "@        ", "###   ###", "###   ###", "###   ###", "###   ###", "#########"});
        const QString without = hashOf(*sketch.level());
        sketch.addArea(ThingKind::Pit, {3, 4, 3, 2});
        QVERIFY(hashOf(*sketch.level()) != without);
        Pilot pilot(sketch.level());
        pilot.hold(Button::Right);
        QVERIFY(pilot.runUntil([&] { return pilot.knight().hearts < 5; }) < ticksPerSecond);
        QCOMPARE(pilot.knight().hearts, 4);
        QCOMPARE(pilot.knight().feet, pilot.level->start);
    }

    void aCheckpointGrantsItsMovesOnlyToOneWhoStartsThere() {
        Sketch sketch = flatSketch();
        const int id = sketch.add(ThingKind::Checkpoint, {12, 19}, {{"granted_moves", "wall-jump"}});
        Pilot walker(sketch.level());
        walker.hold(Button::Right);
        walker.run(ticksPerSecond);
        QVERIFY(walker.state.checkpoint >= 0 && walker.state.granted.isEmpty());
        QVERIFY(startState(*sketch.level(), {.checkpoint = id}).granted == Abilities{Ability::WallJump});
    }
};

TRICADE_TEST_SUITE(ThingsTest)

} // namespace tricade::knight

#include "things_test.moc"
