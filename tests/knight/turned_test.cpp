#include "games/tilemap/map_file.h"
#include "tests/knight/sketch.h"

#include <QTemporaryDir>

namespace tricade::knight {

/// Collision under flipped tiles, turned objects and moved layers.
class TurnedTest : public QObject {
    Q_OBJECT

    static constexpr tilemap::Gid across = tilemap::flippedHorizontally;
    static constexpr tilemap::Gid over = tilemap::flippedVertically;
    static constexpr tilemap::Gid diagonal = tilemap::flippedDiagonally;

    static void flip(Sketch& sketch, QPoint cell, tilemap::Gid flags) {
        tilemap::CellGrid& cells = sketch.map.layers.first().cells;
        cells.set(cell, cells.at(cell) | flags);
    }

    /// A slope that falls to the right, flipped, at the foot of a step.
    static Sketch stepWith(tilemap::Gid flags) {
        Sketch sketch({"        ", "        ", "       E", "@  \\####", "########"});
        flip(sketch, {3, 3}, flags);
        return sketch;
    }

    static QString outcomeOfWalking(const Sketch& sketch, std::optional<int> rules = {}) {
        const QTemporaryDir dir;
        tilemap::writeMap(sketch.map, dir.filePath("a.tmx"));
        const Replay replay{.game = gameId,
                            .setup = {dir.filePath("a.tmx")},
                            .inputs = {QJsonObject{{"ms", 0}, {"press", "right"}}},
                            .end = std::chrono::seconds(4),
                            .rulesVersion = rules};
        const Simulation simulation = simulate(replay);
        return simulation.result["outcome"].toString() + replayWarnings(replay, simulation).join(' ');
    }

    /// The cells of a 4 × 4 level that a solid object fills, with "/" between rows.
    static QString cellsUnder(tilemap::MapObject object, LevelReading reading = LevelReading::AsDrawn) {
        Sketch sketch(QStringList(4, "    "));
        object.properties.setText("collision", "solid");
        sketch.map.addObject(sketch.map.layers.last().id, object);
        const Terrain terrain = buildLevel(sketch.map, sketch.enemies, reading).terrain;
        QStringList rows(4);
        for (int cell = 0; cell < 16; ++cell)
            rows[cell / 4] += terrain.at(cell % 4, cell / 4) == Ground::Solid ? u'#' : u'.';
        return rows.join(u'/');
    }

private slots:
    void aSlopeFollowsItsSolidCornerUnderAllEightFlips() {
        // Its corner starts at the bottom left. The diagonal flip takes that to the top right.
        const std::map<tilemap::Gid, Ground> expected{{0, Ground::SlopeDown},
                                                      {across, Ground::SlopeUp},
                                                      {over, Ground::Solid},
                                                      {across | over, Ground::Solid},
                                                      {diagonal, Ground::Solid},
                                                      {diagonal | across, Ground::Solid},
                                                      {diagonal | over, Ground::SlopeUp},
                                                      {diagonal | across | over, Ground::SlopeDown}};
        for (const auto& [flags, ground] : expected) {
            QCOMPARE(stepWith(flags).level()->terrain.at(3, 3), ground);
            // The same for the other slope, which is this one mirrored.
            Sketch other({"/"});
            flip(other, {0, 0}, flags ^ ((flags & diagonal) != 0 ? over : across));
            QCOMPARE(other.level()->terrain.at(0, 0), ground);
        }
    }

    void sheWalksUpASlopeThatIsTurnedLeftButNotUpACeiling() {
        QCOMPARE(outcomeOfWalking(stepWith(across)), "won");
        QCOMPARE(outcomeOfWalking(stepWith(diagonal | over)), "won");
        QCOMPARE(outcomeOfWalking(stepWith(diagonal | across)), "playing");
    }

    void aReplayFromVersionOneMeetsTheLevelAsItWasThen() {
        QCOMPARE(outcomeOfWalking(stepWith(diagonal | over), 1), "playing");
        QCOMPARE(outcomeOfWalking(stepWith(diagonal | across), 1), "won");
        QCOMPARE(outcomeOfWalking(stepWith(diagonal | over), 2), "won");
    }

    void aSlopeObjectTurnsWithItsRotation() {
        Sketch sketch = stepWith(0);
        // A quarter turn to the left about its bottom left corner puts it in the cell to the left of that.
        sketch.map.addObject(sketch.map.layers.last().id,
                             {.position = {64, 32},
                              .size = {32, 32},
                              .rotation = -90,
                              .gid = sketch.map.layers.first().cells.at({3, 3})});
        QCOMPARE(sketch.level()->terrain.at(1, 0), Ground::SlopeUp);
    }

    void spikesOnACeilingHurtHerHead() {
        Sketch sketch({"###", " ^ ", "   ", "   ", " @ ", "###"});
        flip(sketch, {1, 1}, over);
        Pilot pilot(sketch.level());
        pilot.hold(Button::Jump);
        QVERIFY(pilot.runUntil([&] { return pilot.knight().hearts < 5; }, 100) < 100);
        // They reach 14 units down from the top of their cell, and she rises less than 5 in a tick.
        VERIFY_NEAR(toUnits(pilot.knight().box().top), 32 + 14 - 2.5, 2.5);
    }

    void spikesAndSpringsOnAWallActWhereTheyAreDrawn() {
        for (const QChar mark : {u'^', u'!'}) {
            Sketch sketch({"      ", QString("    %1#").arg(mark), "@    #", "######"});
            flip(sketch, {4, 1}, diagonal | over);
            Pilot pilot(sketch.level());
            pilot.hold(Button::Right);
            QVERIFY(pilot.runUntil([&] { return pilot.knight().velocity.x < 0; }, 200) < 200);
            VERIFY_NEAR(toUnits(pilot.knight().box().right), 160 - 14 + 1.1, 1.1);
            QCOMPARE(pilot.knight().hearts, mark == u'^' ? 4 : 5);
        }
    }

    void objectsFillTheCellsThatTheyCover() {
        using tilemap::Shape;
        QCOMPARE(cellsUnder({.position = {64, 0}, .size = {96, 32}, .rotation = 90}), ".#../.#../.#../....");
        // A beam from corner to corner, 8 thick.
        const tilemap::MapObject beam{.position = {3, -3}, .size = {181, 8}, .rotation = 45};
        QCOMPARE(cellsUnder(beam), "#.../.#../..#./...#");
        QCOMPARE(cellsUnder(beam, LevelReading::Unturned), "####/####/####/####");
        QCOMPARE(cellsUnder({.size = {128, 128}, .shape = Shape::Ellipse}), ".##./####/####/.##.");
        QCOMPARE(cellsUnder({.shape = Shape::Polygon, .points = {{0, 0}, {128, 128}, {0, 128}}}),
                 "#.../##../###./####");
        QCOMPARE(cellsUnder({.position = {112, 0},
                             .rotation = 90,
                             .shape = Shape::Polyline,
                             .points = {{0, 0}, {112, 0}, {112, 112}}}),
                 "...#/...#/...#/####");
    }

    void thingsAndPathsTurnAboutTheirPosition() {
        Sketch sketch = flatSketch();
        const int door = sketch.add(ThingKind::Door, {5, 10});
        const int platform = sketch.add(ThingKind::Platform, {20, 5}, {}, {{32, 0}, {96, 0}});
        for (const int id : {door, platform})
            sketch.map.object(id)->rotation = 90;
        const auto level = sketch.level();
        // The door hung from the top left of cell (5, 8), one wide and three high.
        QVERIFY(level->things.at(1).box == (Box{2 * cellSide, 8 * cellSide, 5 * cellSide, 9 * cellSide}));
        QVERIFY(level->things.at(2).path.bounds() ==
                (Box{20 * cellSide, 6 * cellSide, 20 * cellSide, 8 * cellSide}));
        const Level old = buildLevel(sketch.map, sketch.enemies, LevelReading::Unturned);
        QVERIFY(old.things.at(2).path.bounds() ==
                (Box{21 * cellSide, 5 * cellSide, 23 * cellSide, 5 * cellSide}));
    }

    void groundMovesWithItsLayer() {
        Sketch sketch({"#  ", "   "});
        sketch.map.layers.first().appearance.offset = {64, 16};
        QCOMPARE(sketch.level()->terrain.at(0, 0), Ground::Air);
        QCOMPARE(sketch.level()->terrain.at(2, 0), Ground::Solid);
    }
};

TRICADE_TEST_SUITE(TurnedTest)

} // namespace tricade::knight

#include "turned_test.moc"
