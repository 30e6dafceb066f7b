#include "app/window/main_window.h"
#include "games/core/files.h"
#include "games/interloper/content/content.h"
#include "games/interloper/content/folders.h"
#include "games/interloper/rules/simulation.h"
#include "games/interloper/scene/ending.h"
#include "games/knight/content/folders.h"
#include "games/knight/content/kept_level.h"
#include "games/knight/rules/run.h"
#include "games/project/links.h"
#include "games/taptap/scene/session_setup.h"
#include "tests/support/gui.h"

#include <QDir>
#include <QTemporaryDir>

namespace tricade::test {

/// Replays of scored runs, after their content has been changed, moved or deleted.
class KeptContentTest : public QObject {
    Q_OBJECT

    QString path(const QString& relative) const { return m_copy->filePath(relative); }

    void edit(const QString& relative, const QByteArray& before, const QByteArray& after) const {
        QByteArray bytes = readFile(path(relative));
        QVERIFY2(bytes.contains(before), before.constData());
        writeFile(path(relative), bytes.replace(before, after));
    }

    static Simulation simulated(const Replay& replay) {
        return replay.game == "taptap"   ? taptap::simulate(replay)
               : replay.game == "knight" ? knight::simulate(replay)
                                         : interloper::simulate(replay);
    }

    GameScreen::Phase phase() const { return m_window->gameScreen().phase(); }

    void checkBestReplay(const QString& game) const {
        const auto runs = m_window->profile().runsOfGame(game, 1);
        QCOMPARE(runs.size(), 1U);
        const Replay replay = readReplay(runs.front().replayPath);
        QCOMPARE(replay.result["outcome"].toString(), "won");
        QCOMPARE(replayWarnings(replay, simulated(replay)), QStringList());
        m_window->playFile(replay.path);
        QCOMPARE(takeMessage(), QString());
        QCOMPARE(phase(), GameScreen::Phase::Running);
        QCOMPARE(m_window->gameScreen().session()->replay().contentHash, replay.contentHash);
    }

    void moveProject() const { QVERIFY(QDir().rename(path("project"), path("moved"))); }

    std::unique_ptr<QTemporaryDir> m_copy;
    std::unique_ptr<MainWindow> m_window;

private slots:
    void init() {
        SKIP_WITHOUT_DISPLAY();
        m_copy = std::make_unique<QTemporaryDir>();
        const QString fixtures = sourcePath("tests/fixtures/1");
        for (const QString& file : filesUnder(fixtures))
            copyFile(file, m_copy->path() + file.mid(fixtures.size()));
        m_window = std::make_unique<MainWindow>();
        m_window->showHome();
        QVERIFY(showWindow(*m_window));
    }

    void cleanup() { m_window.reset(); }

    void aLevelsReplayOutlivesItsLevelEnemyTemplateAndTileset() {
        writeFile(path("project/levels/nest.tx"), R"(<template><object type="enemy" width="64" height="64">
<properties><property name="enemy" value="nest"/></properties></object></template>)");
        edit("project/levels/Bridge.tmx", "</objectgroup>",
             R"(<object id="9" template="nest.tx" x="1400" y="416"/></objectgroup>)");
        edit("project/levels/Bridge.tmx", R"(x="1760")", R"(x="112")");
        m_window->playFile(path("project/levels/Bridge.tmx"));
        QTest::keyPress(m_window->windowHandle(), Qt::Key_Right);
        QTRY_COMPARE(phase(), GameScreen::Phase::Ended);
        QTest::keyRelease(m_window->windowHandle(), Qt::Key_Right);

        edit("project/levels/Bridge.tmx", R"(x="112")", R"(x="900")");
        checkBestReplay("knight");
        for (const char* file :
             {"enemies/nest.json", "levels/nest.tx", "tilesets/knight.tsx", "tilesets/knight.png"})
            QVERIFY(QFile::remove(path("project/") + file));
        checkBestReplay("knight");
        moveProject();
        checkBestReplay("knight");
        const Replay replay = readReplay(m_window->profile().runsOfGame("knight", 1).front().replayPath);
        QVERIFY(QFile::exists(knight::levelOf(replay.setup).map.tilesets.front().sheet.path));
    }

    void aMapsReplayOutlivesItsMapAndIsKeptOnce() {
        const QDir store(ContentStore(m_window->profile().folder()).folder());
        writeFile(path("project/maps/Drop.board"), ".@ .\n. .\n");
        for (int run = 0; run < 2; ++run) {
            m_window->playFile(path("project/maps/Drop.board"));
            pressKey(Qt::Key_Down);
            pressKey(Qt::Key_Z);
            QTRY_COMPARE(phase(), GameScreen::Phase::Ended);
        }
        QCOMPARE(store.entryList({"*.board"}).size(), 1);
        edit("project/maps/Drop.board", "\n. .", "\n# .");
        checkBestReplay("interloper");
        moveProject();
        checkBestReplay("interloper");
    }

    void aSongsReplayOutlivesItsSongAndSaysThatTheMusicIsGone() {
        writeFile(path("project/songs/Beep/Short.sm"),
                  "#TITLE:Short;#MUSIC:Beep.ogg;#BPMS:0=240;#NOTES:dance-single::Easy:1::\n1000\n;");
        m_window->playFile(path("project/songs/Beep/Short.sm"));
        QTRY_COMPARE(phase(), GameScreen::Phase::Ended);
        edit("project/songs/Beep/Short.sm", "1000", "0100");
        checkBestReplay("taptap");
        moveProject();
        checkBestReplay("taptap");
        DrawList list;
        list.begin({1280, 720});
        m_window->gameScreen().session()->draw(list);
        QVERIFY(std::ranges::count(list.sprites(), "The music file \"Beep.ogg\" is missing.", &Sprite::text) >
                0);
    }

    void aReplayWithNoCopyPlaysOnlyOnUnchangedContent_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        QTest::newRow("knight") << "levels/Bridge.tmx" << QByteArray("1760") << QByteArray("1700");
        QTest::newRow("taptap") << "songs/Beep/Beep.ssc" << QByteArray("1000") << QByteArray("0001");
        QTest::newRow("interloper") << "maps/Steps.tmj" << QByteArray("\"red\"") << QByteArray("\"green\"");
    }

    void aReplayWithNoCopyPlaysOnlyOnUnchangedContent() {
        QFETCH(const QString, file);
        QFETCH(const QByteArray, before);
        QFETCH(const QByteArray, after);
        const QString replay = path("profile/replays/20261225-090808-%1.json").arg(QTest::currentDataTag());
        m_window->playFile(replay);
        QCOMPARE(takeMessage(), QString());
        QVERIFY(m_window->isPlaying());
        m_window->showHome();
        edit("project/" + file, before, after);
        m_window->playFile(replay);
        VERIFY_CONTAINS(takeMessage(), QFileInfo(file).fileName() + " has changed since this was recorded");
        QVERIFY(!m_window->isPlaying());
    }

    void everyBuiltInLevelAndMapIsKeptWithTheSameHash() {
        const ContentStore store(path("store"));
        for (const QString& file : knight::levelsIn(Project::builtIn())) {
            const knight::LoadedLevel level = knight::loadLevel(file);
            const GameSetup setup{.content = path("gone.tmx"), .kept = knight::keepLevel(level, store)};
            QCOMPARE(knight::hashOf(*knight::levelOf(setup).level), knight::hashOf(*level.level));
        }
        for (const QString& file :
             interloper::mapsIn(Project::builtIn()) + QStringList{path("project/maps/Steps.tmj")}) {
            for (const QJsonObject& options : {QJsonObject(), {{"rules", "74ac27e"}, {"players", 2}}}) {
                const interloper::Puzzle puzzle =
                    interloper::puzzleFor({.content = file, .options = options});
                const GameSetup setup{.content = path("gone.tmj"),
                                      .options = options,
                                      .kept = interloper::keepPuzzle(puzzle, store)};
                QVERIFY2(interloper::puzzleFor(setup) == puzzle, qPrintable(file));
            }
        }
    }

    void scoresAreKeptApartByTheVersionOfTheRules() {
        const interloper::Puzzle steps = interloper::puzzleFor({path("project/maps/Steps.tmj")});
        const Profile released(path("profile"));
        QCOMPARE(released.scores(interloper::scoreTableOf(steps, {"Steps.tmj"}, 1)).best, 3.0);
        QVERIFY(!released.scores(interloper::scoreTableOf(steps, {"Steps.tmj"}, 2)).best);
        QCOMPARE(interloper::scoreTableOf({}, {}, 1).key, "interloper/descent/standard");
        QCOMPARE(interloper::scoreTableOf({}, {}, 2).key, "interloper/descent/standard/rules-2");
        QCOMPARE(taptap::scoreKey("abc", {}, 1), "taptap/abc/arcade");
        QCOMPARE(taptap::scoreKey("abc", {}, 2), "taptap/abc/arcade/rules-2");
        QCOMPARE(taptap::scoreKey({}, {.classic = taptap::ClassicLevel::Hard}, 2),
                 "taptap/classic/hard/rules-2");
    }
};

TRICADE_TEST_SUITE(KeptContentTest)

} // namespace tricade::test

#include "kept_content_test.moc"
