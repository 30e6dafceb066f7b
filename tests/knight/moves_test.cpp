#include "tests/knight/sketch.h"

namespace tricade::knight {

/// Heights are worked out as speed² / (2 × 1896); stepping in ticks loses about 3 units of each.
class MovesTest : public QObject {
    Q_OBJECT

    static Pilot pilotWith(const QString& moves, Sketch sketch = flatSketch()) {
        sketch.set({{"granted_moves", moves}});
        return Pilot(sketch.level());
    }

    /// A wall 15 cells high in column 12, on flatSketch()'s floor at y = 640.
    static Sketch walled() {
        Sketch sketch = flatSketch();
        for (int row = 5; row < 20; ++row)
            sketch.map.layers[0].cells.set({12, row}, sketch.map.layers[0].cells.at({0, 20}));
        return sketch;
    }

    static void jumpToTheTop(Pilot& pilot) {
        pilot.hold(Button::Jump, false);
        pilot.hold(Button::Jump);
        pilot.runUntil([&] { return pilot.knight().velocity.y >= 0; });
    }

private slots:
    void withoutAGrantEveryButtonDoesWhatItDid() {
        Pilot pilot(walled().level());
        pilot.hold(Button::Right);
        jumpToTheTop(pilot);
        VERIFY_NEAR(pilot.y(), 640 - 112, 1.5);
        const double top = pilot.y();
        jumpToTheTop(pilot);
        QVERIFY(pilot.y() >= top);
        pilot.hold(Button::Down);
        pilot.tap(Button::Attack);
        pilot.tap(Button::Dash);
        pilot.run(10);
        QVERIFY(!pilot.knight().thrusting && !pilot.knight().sliding);
        VERIFY_NEAR(pilot.y(), top, 1);
    }

    void aDoubleJumpIsNineTenthsAsFastAndComesOnce() {
        Pilot pilot = pilotWith("double-jump");
        jumpToTheTop(pilot);
        jumpToTheTop(pilot);
        // 594² / 3792 = 93
        VERIFY_NEAR(pilot.y(), 640 - 112 - 90.5, 2);
        const double top = pilot.y();
        jumpToTheTop(pilot);
        QVERIFY(pilot.y() >= top);
    }

    void aDashGoesAsFarEachWay_data() {
        QTest::addColumn<QPoint>("way");
        for (const QPoint way : {QPoint(1, 0), {1, -1}, {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}, {0, 1}, {1, 1}})
            QTest::addRow("%d, %d", way.x(), way.y()) << way;
    }

    void aDashGoesAsFarEachWay() {
        QFETCH(const QPoint, way);
        Sketch sketch = flatSketch();
        sketch.set({{"granted_moves", "eight-way-dash"}});
        Pilot pilot(sketch.level(), {.at = Vec{600 * unit, 300 * unit}});
        pilot.hold(way.x() < 0 ? Button::Left : Button::Right, way.x() != 0);
        pilot.hold(way.y() < 0 ? Button::Up : Button::Down, way.y() != 0);
        pilot.tap(Button::Dash);
        pilot.run(23);
        // 23 ticks at 640 units a second.
        const QPointF expected = QPointF(way) * 122.7 / std::hypot(way.x(), way.y());
        VERIFY_NEAR(pilot.x() - 600, expected.x(), 0.5);
        VERIFY_NEAR(pilot.y() - 300, expected.y(), 0.5);
    }

    void sheSlidesDownAWallAndKicksOffIt() {
        Pilot pilot = pilotWith("wall-jump", walled());
        pilot.hold(Button::Right);
        jumpToTheTop(pilot);
        pilot.run(12);
        const double before = pilot.y();
        pilot.run(60);
        QCOMPARE(pilot.knight().stance, Stance::Slide);
        QCOMPARE(pilot.y() - before, 55.0);
        const double kickedAt = pilot.y();
        pilot.hold(Button::Jump, false);
        pilot.hold(Button::Jump);
        pilot.run(wallKickTicks);
        // Away at a run, though Right is held.
        VERIFY_NEAR(pilot.x(), 12 * 32 - 11 - 250.0 * 16 / 120, 0.1);
        pilot.runUntil([&] { return pilot.knight().velocity.y >= 0; });
        VERIFY_NEAR(pilot.y(), kickedAt - 112, 1.5);
    }

    void iceDoorsAndTheMapsEdgeGiveNoHold() {
        for (const ThingKind kind : {ThingKind::Ice, ThingKind::Door, ThingKind::Block, ThingKind::Start}) {
            Sketch sketch = flatSketch(13);
            if (kind != ThingKind::Start)
                sketch.addArea(kind, {12, 5, 1, 15});
            Pilot pilot = pilotWith("wall-jump", sketch);
            pilot.hold(Button::Right);
            jumpToTheTop(pilot);
            pilot.run(12);
            QCOMPARE(pilot.knight().sliding, kind == ThingKind::Block);
        }
    }

    void aThrustBouncesOffSpikesAndWhatCannotBeHurt() {
        for (const bool onSpikes : {true, false}) {
            Sketch sketch(
                {"    ", "    ", "    ", "    ", "    ", "    ", onSpikes ? "^^^^" : "    ", "####"});
            sketch.set({{"granted_moves", "down-thrust"}});
            if (!onSpikes)
                sketch.add(ThingKind::Enemy, {2, 6}, {{"enemy", "wisp"}, {"range", "1"}});
            Pilot pilot(sketch.level(), {.at = Vec{80 * unit, 130 * unit}});
            pilot.hold(Button::Down);
            pilot.run(6);
            pilot.tap(Button::Attack);
            QVERIFY(pilot.runUntil([&] { return pilot.knight().velocity.y < 0; }, 40) < 40);
            QCOMPARE(pilot.knight().velocity.y, -perSecond(660));
            pilot.run(30);
            QCOMPARE(pilot.knight().hearts, 5);
        }
    }

    void aPickUpGrantsItsMoveAndALaterCheckpointKeepsIt() {
        Sketch sketch = flatSketch();
        sketch.add(ThingKind::Pickup, {14, 19}, {{"move", "wall-jump"}});
        const int before = sketch.add(ThingKind::Checkpoint, {12, 19});
        const int after = sketch.add(ThingKind::Checkpoint, {20, 19});
        Pilot pilot(sketch.level());
        QVERIFY(pilot.state.granted.isEmpty());
        pilot.hold(Button::Right);
        pilot.run(120);
        QVERIFY(pilot.state.granted == Abilities{Ability::WallJump});
        QVERIFY(startState(*pilot.level, {.checkpoint = before}).granted.isEmpty());
        QVERIFY(startState(*pilot.level, {.checkpoint = after}).granted.has(Ability::WallJump));
    }

    void aWrongMoveIsNamed() {
        Sketch sketch = flatSketch();
        sketch.set({{"granted_moves", "double-jump, flight"}});
        VERIFY_CONTAINS(sketch.level()->problems.at(0).message, "wall-jump, down-thrust");
    }
};

TRICADE_TEST_SUITE(MovesTest)

} // namespace tricade::knight

#include "moves_test.moc"
