#include "games/knight/content/enemy_file.h"
#include "games/knight/rules/hit_shapes.h"
#include "tests/knight/sketch.h"

namespace tricade::knight {

class EnemiesTest : public QObject {
    Q_OBJECT

    static EnemyKind enemyWith(const QByteArray& fields) {
        return parseEnemy(R"({"format": "tricade-enemy", "version": 1, "art": "beetle", )" + fields + '}',
                          "bug.json");
    }

    /// The knight stands at x = 336 on ground at y = 640; the enemy starts at x = 656.
    static Pilot meet(const QByteArray& fields, int row = 19) {
        Sketch sketch = flatSketch();
        sketch.set({{"hearts", "99"}});
        sketch.enemies.substitute("bug", enemyWith(fields));
        sketch.add(ThingKind::Enemy, {20, row}, {{"enemy", "bug"}});
        return Pilot(sketch.level());
    }

private slots:
    void eachMovementGoesWhereItShould_data() {
        QTest::addColumn<QByteArray>("state");
        QTest::addColumn<bool>("flies");
        QTest::addColumn<QPointF>("afterASecond");
        const auto row = [](const char* name, const char* numbers, bool flies, QPointF place) {
            QTest::newRow(name) << QString(R"("movement": "%1", %2)").arg(name, numbers).toUtf8() << flies
                                << place;
        };
        // Fliers start at y = 480.
        row("still", R"("speed": 50)", false, {656, 640});
        row("patrol", R"("speed": 100, "range": 60)", false, {636, 640});
        row("wave", R"("speed": 100, "range": 20, "period": 4)", true, {556, 500});
        row("hang", R"("speed": 240)", true, {656, 560});
        row("hop", R"("speed": 100, "range": 81)", false, {596, 640});
        row("chase", R"("speed": 90)", false, {566, 640});
        row("charge", R"("speed": 200)", false, {456, 640});
        row("swoop", R"("period": 2)", true, {336, 596});
        row("orbit", R"("range": 50, "period": 4)", true, {656, 530});
        row("path", R"("speed": 70)", false, {586, 640});
    }

    void eachMovementGoesWhereItShould() {
        QFETCH(QByteArray, state);
        QFETCH(bool, flies);
        QFETCH(QPointF, afterASecond);
        Pilot pilot = meet(QByteArray(flies ? R"("flies": true, )" : "") +
                               R"("damage": 0, "states": [{"name": "a", )" + state + "}]",
                           flies ? 14 : 19);
        pilot.run(120);
        VERIFY_NEAR(toUnits(pilot.state.enemies.at(0).feet.x), afterASecond.x(), 3);
        VERIFY_NEAR(toUnits(pilot.state.enemies.at(0).feet.y), afterASecond.y(), 3);
    }

    void aWalkerTurnsAtADropAndFollowsAPath() {
        Sketch sketch({"          ", "          ", "@         ", "#  ####   "});
        sketch.add(ThingKind::Enemy, {5, 2}, {{"enemy", "beetle"}});
        sketch.add(ThingKind::Enemy, {8, 1}, {{"enemy", "wisp"}}, {{0, 0}, {0, 40}});
        Pilot pilot(sketch.level());
        pilot.run(1260);
        QCOMPARE(toUnits(pilot.state.enemies.at(0).feet.y), 96.0);
        VERIFY_NEAR(toUnits(pilot.state.enemies.at(1).feet.y), 72, 1);
    }

    void transitionsFireOnTheirConditions() {
        Pilot pilot = meet(R"("health": 3, "damage": 0, "states": [
            {"name": "a", "transitions": [{"when": "after", "value": 0.5, "to": "b"}]},
            {"name": "b", "transitions": [{"when": "knight_near", "value": 60, "to": "c"}]},
            {"name": "c", "transitions": [{"when": "hit", "to": "d"}]},
            {"name": "d", "transitions": [{"when": "health_below", "value": 2, "to": "e"}]}, {"name": "e"}])");
        const auto state = [&] { return pilot.state.enemies.at(0).state; };
        QCOMPARE(pilot.runUntil([&] { return state() == 1; }), 61);
        pilot.hold(Button::Right);
        pilot.runUntil([&] { return state() == 2; });
        VERIFY_NEAR(pilot.x(), 596, 3);
        pilot.hold(Button::Right, false);
        for (const int expected : {3, 4}) {
            pilot.tap(Button::Attack);
            pilot.run(60);
            QCOMPARE(state(), expected);
        }
    }

    void aShieldGuardsOnlyTheFront() {
        for (const auto& [x, survives] : {std::pair(610, true), std::pair(702, false)}) {
            Pilot pilot = meet(R"("damage": 0, "states": [{"name": "a", "guard": "front"}])");
            pilot.knight().feet.x = x * unit;
            pilot.knight().facing = x < 656 ? 1 : -1;
            pilot.tap(Button::Attack);
            pilot.run(60);
            QCOMPARE(!pilot.state.enemies.empty(), survives);
        }
    }

    void crouchingDucksAShotThatWouldHit() {
        for (const bool crouches : {false, true}) {
            Pilot pilot = meet(
                R"("height": 72, "states": [{"name": "a", "attack": {"kind": "projectile", "aim": "ahead", "every": 3}}])");
            pilot.hold(Button::Down, crouches);
            pilot.run(440);
            QCOMPARE(pilot.knight().hearts, crouches ? 99 : 98);
        }
    }

    void masksMissWhereBoxesWouldHit() {
        // An L, and a dot in its hollow.
        const Mask corner = *Mask::fromText("0 -2 2 2 " + QByteArray("\xB0").toBase64());
        const Vec pixel{10 * unit, 10 * unit};
        const Silhouette dot = Silhouette::ofBox({12 * unit, -18 * unit, 18 * unit, -12 * unit});
        QVERIFY(!Silhouette::ofMask(corner, {}, 1, pixel).meets(dot));
        QVERIFY(Silhouette::ofMask(corner, {}, 1, pixel).bounds().overlaps(dot.bounds()));
        QVERIFY(Silhouette::ofMask(corner, {20 * unit, 0}, -1, pixel).meets(dot));
    }

    void sheFitsBetweenASpidersLegsExceptInClassic() {
        for (const QString feel : {"platform", "classic"}) {
            Sketch sketch = flatSketch();
            sketch.set({{"feel", feel}});
            sketch.add(ThingKind::Enemy, {10, 18}, {{"enemy", "spider"}});
            Pilot pilot(sketch.level());
            // Her head is 8 units into its box, under the fangs.
            pilot.state.enemies.at(0).feet.y = (640 - 51) * unit;
            pilot.run(1);
            QCOMPARE(pilot.knight().hearts, feel == "classic" ? 4 : 5);
        }
    }

    void endlessSpawningStopsAtTheCap() {
        Pilot pilot = meet(
            R"("flies": true, "damage": 0, "states": [{"name": "a", "attack": {"kind": "spawn", "enemy": "bug", "every": 0.1, "count": 4}}])",
            16);
        pilot.run(240);
        QCOMPARE(pilot.state.enemies.size(), 2500U);
    }

    void aBadFileNamesTheField() {
        const auto errorFor = [](const QByteArray& fields) {
            return test::errorOf([&] { enemyWith(fields); });
        };
        VERIFY_CONTAINS(errorFor(R"("states": [{"name": "a", "movement": "teleport"}])"),
                        "bug.json: states[0].movement: \"teleport\" is not one of: still, patrol");
        VERIFY_CONTAINS(errorFor(R"("states": [{"name": "a", "transitions": [{"when": "hit", "to": "b"}]}])"),
                        "states[0].transitions[0].to: there is no state \"b\"");
        VERIFY_CONTAINS(errorFor(R"("states": [])"), "states: an enemy needs");
        VERIFY_CONTAINS(errorFor(R"("health": 0, "states": [{"name": "a"}])"), "health: 0 is out of range");
    }

    void aSaveKeepsEverything() {
        EnemyLibrary library(classicLevelPath);
        QVERIFY(library.names().size() >= 10);
        for (const QString& name : library.names())
            QVERIFY(parseEnemy(serializeEnemy(library.kind(name), "a.json"), "a.json") == library.kind(name));
        QVERIFY(serializeEnemy(enemyWith(R"("lore": "old", "states": [{"name": "a"}])"), "a.json")
                    .contains(R"("lore": "old")"));
    }

    void aPlacedEnemyOverridesItsFile() {
        Sketch sketch = flatSketch();
        sketch.add(ThingKind::Enemy, {20, 19},
                   {{"enemy", "beetle"}, {"health", "4"}, {"pace", "200"}, {"scale", "50"}});
        const Pilot pilot(sketch.level());
        QCOMPARE(pilot.state.enemies.at(0).health, 4);
        QCOMPARE(pilot.state.enemies.at(0).speed, perSecond(100));
        QCOMPARE(pilot.level->species.at(0).kind.size, QSize(26, 16));
    }
};

TRICADE_TEST_SUITE(EnemiesTest)

} // namespace tricade::knight

#include "enemies_test.moc"
