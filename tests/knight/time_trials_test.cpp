#include "games/knight/content/level_problems.h"
#include "tests/knight/sketch.h"

#include <QDir>

namespace tricade::knight {

/// The built-in levels outside the campaign. Players' scores go by their hashes, which their replays hold.
class TimeTrialsTest : public QObject {
    Q_OBJECT

    static void addLevelRows() {
        QTest::addColumn<QString>("path");
        const QFileInfoList levels = QDir(":/builtin/levels").entryInfoList({"[0-9]*.tmx"});
        QCOMPARE(levels.size(), 12);
        for (const QFileInfo& file : levels)
            QTest::newRow(qPrintable(file.completeBaseName())) << file.filePath();
    }

private slots:
    void hasAWinningReplayAndNoProblems_data() { addLevelRows(); }

    void hasAWinningReplayAndNoProblems() {
        QFETCH(QString, path);
        const LoadedLevel loaded = loadLevel(path);
        QVERIFY(findProblems(loaded.map, *loaded.level).empty());
        const Replay replay = readReplay(
            test::sourcePath("tests/replays/knight/" + QFileInfo(path).completeBaseName() + ".json"));
        QCOMPARE(replay.setup.content, path);
        const Simulation simulation = simulate(replay);
        QCOMPARE(simulation.result["outcome"].toString(), QString("won"));
        QCOMPARE(replayWarnings(replay, simulation), QStringList());
        // So every medal can be won.
        const auto [bronze, silver, gold] = loaded.level->settings.medalTimes;
        QVERIFY(ticksIn(simulation.result["clock_ms"].toDouble(simulation.result["ms"].toDouble()) / 1000) <=
                gold);
        QVERIFY(gold < silver && silver < bronze);
        const bool drawsSword = std::ranges::any_of(
            readScript(replay).inputs, [](const Input& input) { return input.button == Button::Attack; });
        QCOMPARE(drawsSword, loaded.level->settings.goal != Goal::Exit);
    }

    void medalsOutOfOrderAreAProblem() {
        const LoadedLevel loaded = loadLevel(":/builtin/levels/01 First Steps.tmx");
        Level level = *loaded.level;
        level.settings.medalTimes = {30 * ticksPerSecond, 0, 40 * ticksPerSecond};
        VERIFY_CONTAINS(findProblems(loaded.map, level).at(0).message, "A better medal is easier");
        level.settings.medalTimes = {40 * ticksPerSecond, 0, 30 * ticksPerSecond};
        QVERIFY(findProblems(loaded.map, level).empty());
    }

    void cannotBeWonByHoldingRightAndHopping_data() { addLevelRows(); }

    void cannotBeWonByHoldingRightAndHopping() {
        QFETCH(QString, path);
        if (path.contains("/01 "))
            return;
        const auto level = loadLevel(path).level;
        for (Ticks rhythm = 20; rhythm <= 130; rhythm += 5) {
            Pilot pilot(level);
            pilot.hold(Button::Right);
            while (pilot.state.outcome == Outcome::Playing && pilot.state.tick < 180 * ticksPerSecond) {
                pilot.hold(Button::Up, pilot.state.tick % rhythm < rhythm - 4);
                pilot.run(1);
            }
            QVERIFY2(pilot.state.outcome != Outcome::Won, qPrintable(QString::number(rhythm)));
        }
    }

    void endlessChangesItsEnemiesAsItsSeedSays() {
        const auto level = loadLevel(endlessLevelPath).level;
        const auto castOf = [&](std::uint64_t seed, int fromSecond) {
            Pilot pilot(level, {.seed = seed});
            pilot.tap(Button::Attack);
            QSet<QString> cast;
            for (int second = 0; second < fromSecond + 14; ++second) {
                pilot.knight().safeLeft = 1000;
                pilot.run(ticksPerSecond);
                for (const Enemy& enemy : pilot.state.enemies) {
                    if (second >= fromSecond)
                        cast << level->species[enemy.species].name;
                }
            }
            return cast;
        };
        QVERIFY(QSet<QString>({"fly", "gnat", "plant", "beetle"}).contains(castOf(5, 0)));
        QVERIFY(!castOf(5, 0).contains(castOf(5, 120)));
        QCOMPARE(castOf(5, 120), castOf(5, 120));
        QVERIFY(castOf(5, 120) != castOf(6, 120));
    }
};

TRICADE_TEST_SUITE(TimeTrialsTest)

} // namespace tricade::knight

#include "time_trials_test.moc"
