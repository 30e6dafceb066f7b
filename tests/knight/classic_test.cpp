#include "games/knight/rules/hit_shapes.h"
#include "games/tilemap/map_file.h"
#include "tests/knight/sketch.h"

namespace tricade::knight {

class ClassicTest : public QObject {
    Q_OBJECT

    static Pilot classic(std::uint64_t seed = 1) {
        return Pilot(loadLevel(classicLevelPath).level, {.seed = seed});
    }

    /// The classic level without its spawners, and with plants at those distances ahead of her.
    static Pilot quiet(std::initializer_list<int> plants = {}) {
        Sketch sketch({" "});
        sketch.map = tilemap::readMap(classicLevelPath);
        sketch.map.layers.last().objects.removeIf(
            [](const tilemap::MapObject& object) { return object.type == "spawner"; });
        for (const int cells : plants)
            sketch.add(ThingKind::Enemy, {4 + cells, 14}, {{"enemy", "plant"}});
        return Pilot(sketch.level());
    }

    static double scrollIn(Pilot& pilot, Ticks ticks) {
        const Length before = pilot.state.camera.x;
        pilot.run(ticks);
        return toUnits(pilot.state.camera.x - before);
    }

private slots:
    void sheStandsAt460UntilTheFirstKey() {
        Pilot pilot = quiet();
        QCOMPARE(scrollIn(pilot, 120), 0.0);
        QCOMPARE(toUnits(pilot.knight().feet.y - pilot.state.camera.y), 460.0);
        QCOMPARE(pilot.knight().stance, Stance::Idle);
        QCOMPARE(pilot.knight().hearts, 10);
        pilot.tap(Button::Attack);
        QCOMPARE(scrollIn(pilot, 120), 360.0);
        QCOMPARE(pilot.knight().stance, Stance::Run);
    }

    void dashTriplesTheScrollAndThenRests() {
        Pilot pilot = quiet();
        pilot.tap(Button::Dash);
        QCOMPARE(scrollIn(pilot, 119), 0.3 * 1080 + (119 - 36) * 3);
        pilot.tap(Button::Dash);
        pilot.run(1);
        QCOMPARE(pilot.knight().stance, Stance::Run);
        pilot.tap(Button::Dash);
        pilot.run(1);
        QCOMPARE(pilot.knight().stance, Stance::Dash);
    }

    void crouchingStopsTheWoodAndLowersHerBox() {
        Pilot pilot = quiet();
        QVERIFY(pilot.knight().box() == boxOn(pilot.knight().feet, {22 * unit, 59 * unit}));
        pilot.hold(Button::Down);
        pilot.run(2);
        QCOMPARE(scrollIn(pilot, 60), 0.0);
        QVERIFY(pilot.knight().box().bottom - pilot.knight().box().top < 45 * unit);
    }

    void sheCrossesTheViewAt600AndStaysInIt() {
        Pilot pilot = quiet();
        const auto inView = [&] { return toUnits(pilot.knight().feet.x - pilot.state.camera.x); };
        const double start = inView();
        pilot.hold(Button::Right);
        pilot.run(60);
        VERIFY_NEAR(inView() - start, 300, 0.01);
        pilot.run(600);
        QVERIFY(inView() < 500.0 * 16 / 9 - 11);
    }

    void aJumpIs325HighAndTakes850Milliseconds() {
        Pilot pilot = quiet();
        const double ground = pilot.y();
        double highest = 0;
        pilot.tap(Button::Up);
        const Ticks ticks = pilot.runUntil([&] {
            highest = std::max(highest, ground - pilot.y());
            return pilot.knight().grounded;
        });
        QCOMPARE(ticks, 102);
        VERIFY_NEAR(highest, 325, 0.5);
    }

    void aStrikeScoresAndHoldingIsNoShield() {
        Pilot pilot = quiet({4, 16});
        pilot.hold(Button::Attack);
        QCOMPARE(pilot.runUntil([&] { return pilot.knight().stance != Stance::Attack; }), 37);
        QCOMPARE(pilot.knight().score, 1);
        pilot.run(300);
        QCOMPARE(pilot.knight().score, 0);
        QCOMPARE(pilot.knight().hearts, 9);
    }

    void theSwordReachesTheFramesEdge() {
        Pilot pilot = quiet();
        pilot.tap(Button::Attack);
        pilot.run(12);
        QVERIFY(swordBoxOf(pilot.knight())->right - pilot.knight().feet.x >= 50 * unit);
    }

    void aTouchStunsStopsTheWoodAndHurtsOnce() {
        Pilot pilot = quiet({8});
        pilot.tap(Button::Down);
        pilot.runUntil([&] { return pilot.knight().hearts == 9; });
        QCOMPARE(scrollIn(pilot, 35), 0.0);
        QCOMPARE(pilot.knight().stance, Stance::Hurt);
        pilot.run(120);
        QCOMPARE(pilot.knight().hearts, 9);
        QCOMPARE(pilot.knight().score, -1);
    }

    void fliesComeEachSecondAndTheRestOnlyWhileItScrolls() {
        for (std::uint64_t seed = 1; seed <= 20; ++seed) {
            Pilot pilot = classic(seed);
            pilot.run(3 * 120);
            QCOMPARE(pilot.state.enemies.size(), 3U);
            for (const Enemy& fly : pilot.state.enemies) {
                QCOMPARE(pilot.level->species[fly.species].kind.size, QSize(60, 44));
                QVERIFY(fly.home.y - pilot.state.camera.y <= 250 * unit);
                QVERIFY(fly.speed >= perSecond(60) && fly.speed <= perSecond(120) && fly.facing < 0);
                QVERIFY(fly.range >= 10 * unit && fly.range <= 20 * unit);
            }
        }
    }

    void plantsAndSpidersComeWithEvenOdds() {
        int plants = 0;
        for (std::uint64_t seed = 1; seed <= 400; ++seed) {
            Pilot pilot = classic(seed);
            pilot.tap(Button::Attack);
            pilot.run(120);
            const Enemy& enemy = pilot.state.enemies.at(1);
            const QSize size = pilot.level->species[enemy.species].kind.size;
            QVERIFY(size == QSize(120, 144) ||
                    (size == QSize(60, 87) && enemy.feet.y == pilot.knight().feet.y));
            plants += static_cast<int>(size.width() == 60);
        }
        // Four standard deviations.
        VERIFY_NEAR(plants, 200, 40);
    }

    void tenPointsAtSixtySecondsWin() {
        for (const auto& [score, outcome] : {std::pair(9, Outcome::Lost), std::pair(10, Outcome::Won)}) {
            Pilot pilot = quiet();
            pilot.knight().score = score;
            QCOMPARE(pilot.runUntil([&] { return pilot.state.outcome != Outcome::Playing; }, 9000), 7200);
            QCOMPARE(pilot.state.outcome, outcome);
        }
    }

    void aReplayWithNoContentIsTheClassicGame() {
        QCOMPARE(simulate({.game = gameId}).result,
                 QJsonObject({{"outcome", "lost"}, {"score", 0}, {"hearts", 10}, {"ms", 60000}}));
        QCOMPARE(simulate({.game = gameId, .end = fromMillis(1500)}).result["ms"].toInt(), 1500);
    }
};

TRICADE_TEST_SUITE(ClassicTest)

} // namespace tricade::knight

#include "classic_test.moc"
