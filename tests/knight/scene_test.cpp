#include "games/knight/scene/level_scene.h"
#include "games/knight/scene/line_pacer.h"
#include "games/knight/scene/records.h"
#include "games/knight/scene/soundtrack.h"
#include "games/knight/scene/toys.h"
#include "games/project/profile.h"
#include "tests/knight/sketch.h"

#include <QTemporaryDir>

namespace tricade::knight {

class SceneTest : public QObject {
    Q_OBJECT

    static DrawList drawn(const Scenery& scenery, QPointF camera, double seconds,
                          const PlayerSettings& settings) {
        DrawList list(settings);
        list.begin(viewUnits);
        Backdrop(scenery).draw(list, camera, seconds);
        return list;
    }

    PlayerSettings m_usual;

private slots:
    void aPictureThatRepeatsDownPassesAsSheClimbs() {
        Scenery scenery{
            .layers = {{.picture = ":/art/knight/scenery/well-0.svg", .parallax = 0.25, .height = 500}}};
        const auto tops = [&] {
            QList<int> found;
            for (const DrawList list = drawn(scenery, {0, 400}, 0, m_usual);
                 const Sprite& sprite : list.sprites())
                found << qRound(sprite.placement.dy());
            return found;
        };
        QCOMPARE(tops(), QList<int>{0});
        scenery.layers.first().repeatsDown = true;
        QCOMPARE(tops(), QList<int>({-100, 400}));
    }

    void weatherIsSavedAndIsStillForThoseWhoAskForLessMotion() {
        const Scenery rainy{.weather = Weather::Rain,
                            .layers = {{.picture = QDir::root().filePath("a/b.png"), .repeatsDown = true}}};
        const QString path = QDir::root().filePath("a/s.json");
        QVERIFY(parseScenery(serializeScenery(rainy, path), path) == rainy);
        QVERIFY(!drawn(rainy, {}, 1, m_usual).sprites().empty());
        PlayerSettings calm;
        calm.reducedMotion = true;
        QVERIFY(drawn(rainy, {}, 1, calm).sprites().empty());
    }

    void aBossBringsItsMusicAndItsFallTheSunrise() {
        Sketch sketch = flatSketch();
        sketch.add(ThingKind::Enemy, {55, 19}, {{"enemy", "sunless king"}});
        for (const auto& [property, file] : {std::pair("music", "music/ruins.ogg"),
                                             {bossMusicProperty, "music/boss.ogg"},
                                             {victoryMusicProperty, "music/sunrise.ogg"},
                                             {victorySceneryProperty, "scenery/sunrise.json"}})
            sketch.map.properties.setFile(property, QString(":/builtin/") + file);
        const LoadedLevel loaded = loadLevel(sketch.map, "a.tmx", sketch.enemies);
        Pilot pilot(loaded.level);
        LevelScene scene(loaded);
        const auto skyAt = [&](double seconds) {
            DrawList list;
            list.begin(viewUnits);
            scene.draw(list, {pilot.state, *pilot.level, 1, seconds});
            return list.background().name();
        };
        QCOMPARE(ownMusicFor(pilot.state, *pilot.level), ":/builtin/music/ruins.ogg");
        pilot.hold(Button::Right);
        pilot.runUntil([&] { return !pilot.state.enemies.empty(); });
        QCOMPARE(ownMusicFor(pilot.state, *pilot.level), ":/builtin/music/boss.ogg");
        const QString night = skyAt(0);
        QCOMPARE(skyAt(100), night);

        pilot.state.enemies.front().health = 0;
        pilot.run(1);
        QCOMPARE(ownMusicFor(pilot.state, *pilot.level), ":/builtin/music/sunrise.ogg");
        QCOMPARE(skyAt(101), night);
        QCOMPARE(skyAt(109), "#f0a4b8");
    }

    void sheStretchesAsSheJumpsAndSquashesAsSheLands() {
        const Pilot pilot(flatSketch().level());
        Effects effects;
        effects.add({Event::Kind::Jump, pilot.knight().feet}, {pilot.state, *pilot.level, 1, 5});
        QVERIFY(effects.stretchOf(0, 5) > 1.1);
        QCOMPARE(effects.stretchOf(0, 5.5), 1);
        // A crate, some way off.
        effects.add({Event::Kind::Land, pilot.knight().feet + Vec{5 * cellSide, 0}},
                    {pilot.state, *pilot.level, 1, 6});
        QCOMPARE(effects.stretchOf(0, 6), 1);
        effects.add({Event::Kind::Land, pilot.knight().feet}, {pilot.state, *pilot.level, 1, 7});
        QVERIFY(effects.stretchOf(0, 7) < 0.9);
    }

    void swingsSkipNothingButAPressGoesOnAndAHoldSkips() {
        using enum LinePacer::Wish;
        LinePacer pacer;
        State state;
        const auto tapAt = [&](double seconds) {
            const bool isTaken = pacer.takes({{}, Button::Attack, true}, state, seconds);
            pacer.takes({{}, Button::Attack, false}, state, seconds);
            return std::pair(isTaken, pacer.wish(state, seconds));
        };
        QVERIFY(tapAt(10) == std::pair(false, None));
        state.sequence = PlayingSequence{.age = ticksPerSecond};
        for (const double seconds : {10.3, 10.7, 11.0})
            QVERIFY(tapAt(seconds) == std::pair(true, None));
        QVERIFY(tapAt(12) == std::pair(true, NextLine));
        QCOMPARE(pacer.wish(state, 13), None);

        QVERIFY(pacer.takes({{}, Button::Attack, true}, state, 12.1));
        QCOMPARE(pacer.wish(state, 12.3), None);
        QCOMPARE(pacer.wish(state, 12.7), Skip);
        QVERIFY(!pacer.takes({{}, Button::Jump, true}, state, 14));
    }

    void waterLeavesTheWallsInItDry() {
        Sketch sketch({"@     ", "#  #  ", "#  #  ", "######"});
        sketch.addArea(ThingKind::Water, {1, 1, 5, 2});
        const auto level = sketch.level();
        DrawList list;
        list.begin(viewUnits);
        drawWater(list, level->things[level->waters.front()], level->terrain.bounds(), 0, &level->terrain);
        const auto isWet = [&](int column) {
            return std::ranges::any_of(list.sprites(), [&](const Sprite& sprite) {
                return sprite.placement.mapRect(QRectF(0, 0, 1, 1))
                    .contains((column + 0.5) * cellUnits, 2.5 * cellUnits);
            });
        };
        QVERIFY(isWet(2) && !isWet(3) && isWet(4));
    }

    void theFastestRunIsAWinFromTheStart() {
        const QTemporaryDir folder;
        Profile profile(folder.path());
        const ScoreTable table{"knight/a"};
        const auto record = [&](Outcome outcome, const QJsonObject& result, const QJsonObject& options = {}) {
            profile.record(table, 0, outcome,
                           {.game = gameId, .setup = {.options = options}, .result = result});
        };
        const auto fastest = [&] { return fastestRun(profile, table).value_or(FastestRun()).time; };
        record(Outcome::Lost, {{"ms", 1000}, {"clock_ms", 1000}});
        record(Outcome::Won, {{"ms", 2000}, {"clock_ms", 2000}}, {{"checkpoint", 3}});
        QCOMPARE(fastest(), 0);
        // As 0.1 stored it.
        record(Outcome::Won, {{"ms", 40'000}});
        QCOMPARE(fastest(), 40 * ticksPerSecond);
        record(Outcome::Won, {{"ms", 50'000}, {"clock_ms", 30'000}});
        record(Outcome::Won, {{"ms", 35'000}, {"clock_ms", 35'000}});
        QCOMPARE(fastest(), 30 * ticksPerSecond);
    }

    void aTimeShowsAsAMedalsOnlyIfItEarnsIt() {
        const Settings settings{.medalTimes = {90 * ticksPerSecond, 0, 67 * ticksPerSecond}};
        QCOMPARE(timeText(67 * ticksPerSecond), "1:07.0");
        QCOMPARE(medalForTime(67 * ticksPerSecond, settings), 2);
        QCOMPARE(timeText(67 * ticksPerSecond + 1), "1:07.1");
        QCOMPARE(medalForTime(67 * ticksPerSecond + 1, settings), 0);
        QCOMPARE(medalForTime(91 * ticksPerSecond, settings), std::nullopt);
    }
};

TRICADE_TEST_SUITE(SceneTest)

} // namespace tricade::knight

#include "scene_test.moc"
