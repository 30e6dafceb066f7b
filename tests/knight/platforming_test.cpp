#include "tests/knight/sketch.h"

namespace tricade::knight {

class PlatformingTest : public QObject {
    Q_OBJECT

    static double jumpHeight(Ticks held) {
        Pilot pilot(flatSketch().level());
        const double ground = pilot.y();
        pilot.hold(Button::Jump);
        pilot.run(held);
        pilot.hold(Button::Jump, false);
        pilot.runUntil([&] { return pilot.knight().velocity.y >= 0; });
        return ground - pilot.y();
    }

private slots:
    void jumpHeightFollowsTheKey() {
        // v² / 2g: 660² / (2 × 1896) when held, 660² / (2 × 5400) when not, each less half a tick's rise.
        VERIFY_NEAR(jumpHeight(41), 112, 1.5);
        VERIFY_NEAR(jumpHeight(1), 41, 4);
    }

    void aJumpIsAllowedForATenthOfASecondAfterALedge() {
        for (const auto& [late, jumps] : {std::pair(11, true), std::pair(13, false)}) {
            Pilot pilot(
                Sketch({"        ", "        ", " @      ", "##      ", "##      ", "##      ", "########"})
                    .level());
            pilot.hold(Button::Right);
            pilot.runUntil([&] { return !pilot.knight().grounded; });
            pilot.run(late);
            pilot.hold(Button::Jump);
            pilot.run(1);
            QCOMPARE(pilot.knight().velocity.y < 0, jumps);
        }
    }

    void aJumpIsRememberedForATenthOfASecondBeforeLanding() {
        const auto level = Sketch({" ", "@", " ", " ", " ", "#"}).level();
        Pilot probe(level);
        const Ticks fall = probe.runUntil([&] { return probe.knight().grounded; });
        for (const auto& [early, jumps] : {std::pair(11, true), std::pair(14, false)}) {
            Pilot pilot(level);
            pilot.run(fall - early);
            pilot.hold(Button::Jump);
            pilot.run(early + 2);
            QCOMPARE(!pilot.knight().grounded, jumps);
        }
    }

    void aCornerNudgesHerAside() {
        const auto level = Sketch({"   ", "   ", "   ", "#  ", "   ", "   ", "###"}).level();
        for (const auto& [overlap, passes] : {std::pair(7, true), std::pair(10, false)}) {
            Pilot pilot(level, {.at = Vec{(32 + 11 - overlap) * unit, 6 * cellSide}});
            pilot.hold(Button::Jump);
            pilot.run(30);
            QCOMPARE(pilot.y() < 6 * 32 - 60, passes);
        }
    }

    void sheWalksOverSlopesWithoutLeavingTheGround() {
        Pilot pilot(
            Sketch({"           ", "           ", "    /#\\    ", "@  /###\\   ", "###########"}).level());
        double highest = pilot.y();
        pilot.hold(Button::Right);
        while (pilot.x() < 9 * 32 && pilot.state.tick < 400) {
            pilot.run(1);
            QVERIFY(pilot.knight().grounded);
            highest = std::min(highest, pilot.y());
        }
        QCOMPARE(highest, 64.0);
        QCOMPARE(pilot.y(), 128.0);
    }

    void aLedgeLetsHerUpAndOnRequestDown() {
        Pilot pilot(Sketch({" ", " ", " ", "-", "@", "#"}).level());
        pilot.hold(Button::Jump);
        pilot.run(120);
        QCOMPARE(pilot.y(), 96.0);
        pilot.hold(Button::Down);
        pilot.tap(Button::Up);
        pilot.run(60);
        QCOMPARE(pilot.y(), 160.0);
    }

    void upClimbsALadderToItsTopAndDownReturns() {
        Pilot pilot(Sketch({"   ", "   ", "#H#", " H ", " H ", " H ", " H ", "###"}).level(),
                    {.at = Vec{48 * unit, 7 * cellSide}});
        pilot.hold(Button::Up);
        pilot.run(30);
        QCOMPARE(pilot.knight().stance, Stance::Climb);
        pilot.run(200);
        QCOMPARE(pilot.y(), 64.0);
        pilot.hold(Button::Up, false);
        pilot.hold(Button::Down);
        pilot.run(200);
        QCOMPARE(pilot.y(), 224.0);
    }

    void crumblingStoneFallsAndComesBack() {
        Pilot pilot(Sketch({" ", "@", "%", " ", " ", "#"}).level());
        VERIFY_NEAR(pilot.runUntil([&] { return !pilot.knight().grounded; }), 55, 1);
        pilot.run(400);
        pilot.hold(Button::Jump);
        pilot.run(100);
        QCOMPARE(pilot.y(), 64.0);
    }

    void aSpringLiftsHerSevenCells() {
        Sketch sketch = flatSketch();
        sketch.map.layers.first().cells.set({10, 19}, 23);
        Pilot pilot(sketch.level());
        pilot.run(2);
        pilot.runUntil([&] { return pilot.knight().velocity.y >= 0; });
        VERIFY_NEAR(640 - pilot.y(), 985.0 * 985 / (2 * 1896), 5);
    }

    void spikesHurtAndThenSheIsSafeForASecond() {
        Pilot pilot(Sketch({"#   #", "#   #", "#   #", "# @ #", "#^^^#", "#####"}).level());
        pilot.runUntil([&] { return pilot.knight().hearts == 4; });
        // A second, and the freeze of the hit.
        VERIFY_NEAR(pilot.runUntil([&] { return pilot.knight().hearts == 3; }), 125, 1);
    }

    void aMovingPlatformCarriesHerBothWays() {
        Sketch sketch = flatSketch();
        sketch.add(ThingKind::Platform, {20, 10}, {{"speed", "100"}}, {{0, 0}, {120, -160}});
        Pilot pilot(sketch.level(), {.at = Vec{20 * cellSide, 10 * cellSide}});
        pilot.run(240);
        VERIFY_NEAR(pilot.x(), 760, 1);
        VERIFY_NEAR(pilot.y(), 160, 1);
        pilot.run(240);
        VERIFY_NEAR(pilot.x(), 640, 1);
        VERIFY_NEAR(pilot.y(), 320, 1);
    }

    void thereIsOneDashToAJump() {
        Pilot pilot(flatSketch().level(), {.at = Vec{10 * cellSide, 2 * cellSide}});
        pilot.tap(Button::Dash);
        pilot.run(24);
        QCOMPARE(pilot.y(), 64.0);
        VERIFY_NEAR(pilot.x(), 320 + 0.2 * 640, 4);
        pilot.run(50);
        pilot.tap(Button::Dash);
        pilot.run(1);
        QCOMPARE(pilot.knight().stance, Stance::Fall);
    }
};

TRICADE_TEST_SUITE(PlatformingTest)

} // namespace tricade::knight

#include "platforming_test.moc"
