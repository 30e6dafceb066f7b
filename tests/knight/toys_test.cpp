#include "games/knight/content/level_problems.h"
#include "tests/knight/sketch.h"

namespace tricade::knight {

/// On flatSketch() she starts at x = 336 on a floor at y = 640, and is thing 0.
class ToysTest : public QObject {
    Q_OBJECT

    static QString idOf(int id) { return QString::number(id); }

    static bool isOpenNow(const Pilot& pilot, int objectId) {
        const auto& things = pilot.level->things;
        return isOpen(
            pilot.state, *pilot.level,
            static_cast<int>(std::ranges::find(things, objectId, &Thing::objectId) - things.begin()));
    }

    static void standAt(Pilot& pilot, int column) {
        pilot.knight().feet = feetOf(boxOfCell(column, 19));
        pilot.run(5);
    }

private slots:
    void aTimedButtonCountsFromWhenSheStepsOff() {
        Sketch sketch = flatSketch();
        const int door = sketch.add(ThingKind::Door, {30, 19});
        sketch.add(ThingKind::Switch, {10, 19}, {{"seconds", "2"}, {"target", idOf(door)}});
        Pilot pilot(sketch.level());
        pilot.run(600);
        QVERIFY(isOpenNow(pilot, door));
        pilot.knight().feet.x += 3 * cellSide;
        QCOMPARE(pilot.runUntil([&] { return !isOpenNow(pilot, door); }), 240);
    }

    void aLeverTurnsOnceASwingAndSwapsBlocks() {
        Sketch sketch = flatSketch();
        const int there = sketch.add(ThingKind::Block, {20, 19});
        const int gone = sketch.add(ThingKind::Block, {22, 19}, {{"off", "true"}});
        sketch.add(ThingKind::Switch, {11, 19},
                   {{"switch", "lever"}, {"target", idOf(there)}, {"second_target", idOf(gone)}});
        Pilot pilot(sketch.level());
        for (const bool isOn : {true, false, true}) {
            pilot.tap(Button::Attack);
            pilot.run(60);
            QCOMPARE(isOpenNow(pilot, there), isOn);
            QCOMPARE(isOpenNow(pilot, gone), !isOn);
        }
    }

    void aBlockWaitsUntilSheIsOutOfIt() {
        Sketch sketch = flatSketch();
        const int block = sketch.add(ThingKind::Block, {10, 19}, {{"off", "true"}});
        sketch.add(ThingKind::Switch, {10, 19}, {{"target", idOf(block)}});
        Pilot pilot(sketch.level());
        pilot.run(30);
        QVERIFY(isOpenNow(pilot, block));
        standAt(pilot, 12);
        QVERIFY(!isOpenNow(pilot, block));
    }

    void gatesFollowTheirTables_data() {
        QTest::addColumn<QString>("gate");
        QTest::addColumn<bool>("inverts");
        // After: the first plate, neither, the first and the button, the button alone.
        QTest::addColumn<QString>("open");
        QTest::newRow("all-of") << "all-of" << false << "0010";
        QTest::newRow("any-of") << "any-of" << false << "1011";
        QTest::newRow("none-of") << "any-of" << true << "0100";
        QTest::newRow("counter") << "counter" << false << "0011";
    }

    void gatesFollowTheirTables() {
        QFETCH(const QString, gate);
        QFETCH(const bool, inverts);
        QFETCH(const QString, open);
        Sketch sketch = flatSketch();
        const int door = sketch.add(ThingKind::Door, {40, 19});
        const QString joint = idOf(sketch.add(ThingKind::Gate, {1, 1},
                                              {{"gate", gate},
                                               {"count", "3"},
                                               {"inverts", inverts ? "true" : "false"},
                                               {"target", idOf(door)}}));
        sketch.add(ThingKind::Switch, {14, 19}, {{"switch", "plate"}, {"target", joint}});
        sketch.add(ThingKind::Switch, {20, 19}, {{"target", joint}});
        Pilot pilot(sketch.level());
        QString seen;
        for (const int column : {14, 17, 20, 14, 17}) {
            standAt(pilot, column);
            if (column != 20)
                seen += isOpenNow(pilot, door) ? '1' : '0';
        }
        QCOMPARE(seen, open);
    }

    void aDelayRepeatsBothChangesLater() {
        Sketch sketch = flatSketch();
        const int door = sketch.add(ThingKind::Door, {40, 19});
        const int delay = sketch.add(ThingKind::Gate, {1, 1},
                                     {{"gate", "delay"}, {"seconds", "1.5"}, {"target", idOf(door)}});
        sketch.add(ThingKind::Switch, {10, 19}, {{"switch", "plate"}, {"target", idOf(delay)}});
        Pilot pilot(sketch.level());
        pilot.run(60);
        pilot.knight().feet.x += 3 * cellSide;
        pilot.runUntil([&] { return isOpenNow(pilot, door); });
        QCOMPARE(pilot.state.tick, 181);
        VERIFY_NEAR(pilot.runUntil([&] { return !isOpenNow(pilot, door); }), 60, 1);
    }

    void anInvertingDelayWiredToItselfIsAClock() {
        Sketch sketch = flatSketch();
        const int block = sketch.add(ThingKind::Block, {40, 19});
        sketch.add(ThingKind::Gate, {1, 1},
                   {{"gate", "delay"},
                    {"inverts", "true"},
                    {"target", idOf(block)},
                    {"second_target", idOf(block + 1)}});
        Pilot pilot(sketch.level());
        for (const bool isGone : {true, false, true, false})
            QCOMPARE(pilot.runUntil([&] { return isOpenNow(pilot, block) == isGone; }), 121);
    }

    void aCrateIsPushedIntoAHoleOfItsOwnWidth() {
        Sketch sketch({"          ", "          ", " @        ", "###### ###", "##########"});
        sketch.add(ThingKind::Crate, {3, 2});
        Pilot pilot(sketch.level());
        pilot.hold(Button::Right);
        pilot.runUntil([&] { return pilot.state.crates[0].feet.x > 4 * cellSide; });
        const Length before = pilot.state.crates[0].feet.x;
        pilot.run(60);
        QCOMPARE(toUnits(pilot.state.crates[0].feet.x - before), 55.0);
        pilot.run(240);
        QCOMPARE(pilot.state.crates[0].feet.y, 4 * cellSide);
        QCOMPARE(pilot.x(), 10 * 32 - 11.0);
    }

    void aCrateComesBackFromAPitAndCrushesWhatItFallsOn() {
        Sketch sketch({"          ", "          ", "          ", " @        ", "####  ####"});
        sketch.add(ThingKind::Crate, {3, 3});
        sketch.add(ThingKind::Crate, {8, 0});
        sketch.add(ThingKind::Enemy, {8, 3}, {{"enemy", "plant"}});
        Pilot pilot(sketch.level());
        pilot.hold(Button::Right);
        pilot.runUntil([&] { return !pilot.state.crates[0].grounded && pilot.state.tick > 5; });
        pilot.hold(Button::Right, false);
        pilot.knight().feet.x = cellSide;
        pilot.run(240);
        QCOMPARE(pilot.state.crates[0].feet, feetOf(boxOfCell(3, 3)));
        QVERIFY(pilot.state.enemies.empty());
        QCOMPARE(pilot.state.crates[1].feet.y, 4 * cellSide);
    }

    void aCrateTakesItsRiderAlongABeltAndUpALift() {
        for (const bool isLift : {false, true}) {
            Sketch sketch = flatSketch();
            sketch.add(ThingKind::Crate, {20, 14});
            if (isLift)
                sketch.add(ThingKind::Platform, {20, 15}, {{"speed", "60"}}, {{16, 0}, {16, -300}});
            else
                sketch.addArea(ThingKind::Conveyor, {18, 15, 12, 1}, {{"speed", "60"}});
            Pilot pilot(sketch.level(), {.at = feetOf(boxOfCell(20, 11))});
            pilot.run(40);
            const Vec before = pilot.knight().feet;
            pilot.run(120);
            QCOMPARE(pilot.knight().feet - before, (isLift ? Vec{0, -60 * unit} : Vec{60 * unit, 0}));
        }
    }

    void aConveyorAndWindCarryHerAtTheirSpeed() {
        for (const ThingKind kind : {ThingKind::Conveyor, ThingKind::Wind}) {
            Sketch sketch = flatSketch();
            sketch.addArea(kind, {2, kind == ThingKind::Wind ? 17 : 20, 30, kind == ThingKind::Wind ? 3 : 1},
                           {{"speed", "90"}});
            Pilot pilot(sketch.level());
            pilot.run(120);
            QCOMPARE(pilot.x(), 336 + 90.0);
            pilot.hold(Button::Down);
            pilot.run(120);
            QCOMPARE(pilot.x(), 336 + (kind == ThingKind::Wind ? 90.0 : 180.0));
        }
    }

    void aWireTurnsAConveyorRoundAndLeavesItSolid() {
        Sketch sketch = flatSketch();
        const int belt = sketch.addArea(ThingKind::Conveyor, {2, 19, 30, 1}, {{"speed", "90"}});
        sketch.add(ThingKind::Trigger, {10, 18}, {{"target", idOf(belt)}});
        Pilot pilot(sketch.level());
        pilot.run(121);
        QCOMPARE(pilot.y(), 608.0);
        VERIFY_NEAR(pilot.x(), 336 - 90, 1);
    }

    void onIceSheSlidesOn() {
        Sketch sketch = flatSketch();
        sketch.addArea(ThingKind::Ice, {14, 20, 30, 1});
        Pilot pilot(sketch.level());
        pilot.hold(Button::Right);
        pilot.run(120);
        pilot.hold(Button::Right, false);
        const double letGo = pilot.x();
        pilot.run(240);
        // 250² / (2 × 380), and a little more for whole lengths a tick.
        VERIFY_NEAR(pilot.x() - letGo, 82, 2.5);
    }

    void sheSinksSwimsAndLeapsOutOfWater() {
        Sketch sketch = flatSketch();
        sketch.addArea(ThingKind::Water, {5, 8, 10, 12});
        Pilot pilot(sketch.level(), {.at = Vec{336 * unit, 400 * unit}});
        pilot.run(30);
        const double from = pilot.y();
        pilot.run(120);
        QCOMPARE(pilot.y() - from, 70.0);
        pilot.hold(Button::Jump);
        pilot.run(360);
        // Her middle bobs at the surface, y = 256.
        VERIFY_NEAR(pilot.y(), 256 + 29.5, 9);
        pilot.hold(Button::Jump, false);
        pilot.hold(Button::Jump);
        pilot.run(42);
        QVERIFY(pilot.y() < 256 - 2 * 32);
    }

    void aKeyOpensOnlyItsOwnColour() {
        Sketch sketch = flatSketch();
        sketch.add(ThingKind::Key, {12, 19}, {{"key_colour", "blue"}});
        sketch.add(ThingKind::Key, {13, 19});
        const int blue = sketch.add(ThingKind::Door, {15, 19}, {{"key_colour", "blue"}});
        sketch.add(ThingKind::Door, {18, 19}, {{"key_colour", "red"}});
        Pilot pilot(sketch.level());
        pilot.hold(Button::Right);
        pilot.run(300);
        QVERIFY(isOpenNow(pilot, blue));
        QCOMPARE(pilot.x(), 18 * 32 - 11.0);
        QCOMPARE(pilot.state.keysOf(KeyColour::Gold), 1);
        QVERIFY(std::ranges::any_of(findProblems(sketch.map, *pilot.level), [](const Problem& problem) {
            return problem.message.contains("no key of its colour");
        }));
    }

    void aHiddenAreaIsWalkedIntoAndCountedOnce() {
        Sketch sketch({"     ###", "     ###", " @   ###", "########"});
        sketch.addArea(ThingKind::Secret, {5, 1, 2, 2});
        Pilot pilot(sketch.level());
        pilot.hold(Button::Right);
        pilot.run(240);
        QCOMPARE(pilot.x(), 7 * 32 - 11.0);
        QCOMPARE(resultOf(pilot.state)["secrets"].toInt(), 1);
    }

    void aRoomHoldsTheViewThroughAJump() {
        Sketch sketch = flatSketch(90, 40);
        sketch.addArea(ThingKind::Room, {30, 5, 20, 16});
        sketch.set({{"granted_moves", "double-jump"}});
        Pilot pilot(sketch.level(), {.at = feetOf(boxOfCell(32, 19))});
        pilot.hold(Button::Right);
        for (int tick = 0; tick < 200; ++tick) {
            pilot.hold(Button::Jump, tick % 44 < 42);
            pilot.run(1);
            QCOMPARE(centreOf(pilot.state.view()).x, 40 * cellSide);
            QVERIFY(pilot.state.view().top >= 5 * cellSide && pilot.state.view().bottom > 20 * cellSide);
        }
    }

    void aPlatformWaitsAtBothEnds() {
        Sketch sketch = flatSketch();
        sketch.add(ThingKind::Platform, {20, 10}, {{"speed", "60"}, {"end_pause", "1"}}, {{0, 0}, {120, 0}});
        Pilot pilot(sketch.level());
        for (const double along : {60, 120, 120, 60, 0, 0, 60}) {
            pilot.run(120);
            QCOMPARE(toUnits(feetOf(platformBox(pilot.state, pilot.level->things[1])).x), 640 + along);
        }
    }

    void aRiddenPlatformGoesRoundOnceAndAFallingOneComesBack() {
        Sketch sketch = flatSketch();
        sketch.add(ThingKind::Platform, {20, 10}, {{"speed", "60"}, {"starts_when", "ridden"}},
                   {{0, 0}, {120, 0}});
        sketch.add(ThingKind::Platform, {30, 10}, {{"falls_when_ridden", "true"}}, {{0, 0}, {0, 0}});
        Pilot pilot(sketch.level());
        const auto topOf = [&](int thing) { return pilot.state.lifts[pilot.level->things[thing].slot].top; };
        pilot.run(500);
        QCOMPARE(topOf(1), (Vec{640 * unit, 320 * unit}));
        pilot.knight().feet = topOf(1);
        pilot.run(121);
        QCOMPARE(pilot.x(), 700.0);
        pilot.knight().feet = topOf(2);
        pilot.knight().platform = -1;
        pilot.run(ticksIn(0.4));
        QCOMPARE(pilot.y(), 320.0);
        pilot.run(ticksIn(2));
        QCOMPARE(pilot.y(), 640.0);
        pilot.run(ticksIn(4));
        QCOMPARE(topOf(1), (Vec{640 * unit, 320 * unit}));
        QCOMPARE(topOf(2), (Vec{960 * unit, 320 * unit}));
    }

    void anotherGamesCrateStaysSceneryAndMarksKeepTheScores() {
        Sketch sketch = flatSketch();
        const int key = sketch.add(ThingKind::Key, {12, 19});
        const QString hash = hashOf(*sketch.level());
        for (const char* type : {"crate", "water", "switch", "block", "room", "ice"})
            sketch.map.addObject(sketch.map.layers.last().id, {.type = type, .size = {32, 32}});
        sketch.add(ThingKind::Waypoint, {14, 19});
        sketch.add(ThingKind::Character, {15, 19}, {{"enemy", "toad"}});
        sketch.map.object(key)->properties.setText("route_mark", "required");
        QCOMPARE(hashOf(*sketch.level()), hash);
        sketch.map.object(key)->properties.setText("key_colour", "red");
        QVERIFY(hashOf(*sketch.level()) != hash);
    }

    void anUnseenCharacterOnlySpeaks() {
        Sketch sketch = flatSketch();
        sketch.add(ThingKind::Character, {15, 19}, {{"speaker", "Echo"}, {"unseen", "true"}});
        sketch.add(ThingKind::Character, {16, 19});
        const auto level = sketch.level();
        QCOMPARE(level->characters.at(0).name, "Echo");
        QVERIFY(!level->characters.at(0).feet && level->characters.at(1).feet);
    }

    void aSpokenLineKeepsItsSpeakerAndItsColons() {
        const QString text = "speak 2 Old Toad: Listen: it is late\nsay 1 Note: nobody";
        const QList<SequenceStep> steps = parseSteps(text).steps;
        QCOMPARE(steps.at(0).speaker, "Old Toad");
        QCOMPARE(steps.at(0).text, "Listen: it is late");
        QCOMPARE(steps.at(1).speaker, "");
        QCOMPARE(writeSteps(steps), text);
    }

    void onlyWhatALoopOfGatesDrivesByItselfBlinks() {
        Sketch sketch = flatSketch();
        const auto blockDrivenBy = [&](int column, bool loops) {
            const int block = sketch.add(ThingKind::Block, {column, 19});
            return sketch.add(ThingKind::Gate, {column, 2},
                              {{"gate", "delay"},
                               {"inverts", "true"},
                               {"target", QString::number(block)},
                               {"second_target", QString::number(loops ? block + 1 : 0)}});
        };
        blockDrivenBy(20, true);
        blockDrivenBy(30, false);
        sketch.add(ThingKind::Switch, {5, 19}, {{"target", QString::number(blockDrivenBy(40, true))}});
        QList<bool> blinks;
        for (const auto level = sketch.level(); const Thing& thing : level->things) {
            if (thing.kind == ThingKind::Block)
                blinks << thing.blinks;
        }
        QCOMPARE(blinks, QList<bool>({true, false, false}));
    }
};

TRICADE_TEST_SUITE(ToysTest)

} // namespace tricade::knight

#include "toys_test.moc"
