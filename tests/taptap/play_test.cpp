#include "games/core/files.h"
#include "games/project/user_folders.h"
#include "games/taptap/content/song_marks.h"
#include "games/taptap/scene/calibration.h"
#include "games/taptap/scene/results_sheet.h"
#include "games/taptap/scene/session.h"
#include "tests/audio/test_sounds.h"
#include "tests/support/gui.h"
#include "tests/taptap/fixtures.h"

#include <QDir>
#include <QLabel>
#include <QProcess>
#include <QSettings>
#include <QTemporaryDir>

namespace tricade::taptap::test {
using namespace tricade::test;
using namespace std::chrono_literals;

/// The game through the real game screen. Keys are aimed at the middle of long windows, or their recorded
/// times are read back, so that a busy machine fails nothing.
class PlayTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_dir;
    std::unique_ptr<GameRig> m_rig;

    GameScreen& screen() { return m_rig->screen; }
    Session& session() { return dynamic_cast<Session&>(*screen().session()); }
    const Tally& tally(int player = 0) { return session().match().rules(player).tally(); }

    /// Rows half a second apart, from 0.5 s on.
    SessionSetup setup(const QByteArray& rows, const Options& options = {}) {
        const QString path = m_dir.filePath("song.ssc");
        writeFile(path, sscText("#TITLE:<b>Test</b>;#MUSIC:tone.wav;#OFFSET:-0.5;#BPMS:0=120;", rows));
        return {std::make_shared<const Song>(readSong(path)), path, options};
    }

    void play(const SessionSetup& setup) { screen().play(sessionFactory(setup)); }

    void waitUntil(Micros time) {
        QVERIFY(QTest::qWaitFor([&] { return session().timeAt(steadyNow()) >= time; }, patienceMillis));
    }

    /// Sends the key to the session as if it had been pressed at exactly that time of the song.
    void pressAt(Micros time, Qt::Key key) {
        waitUntil(time);
        const Instant now = steadyNow();
        const Instant then = now - (session().timeAt(now) - time);
        session().key({.key = key, .time = then});
        session().key({.key = key, .pressed = false, .time = then + 1ms});
    }

    QString pressedLanes() {
        QStringList lanes;
        for (const LaneEvent& input : session().match().inputs()) {
            if (input.pressed)
                lanes << nameOf(laneNames, input.button) + (input.player == 1 ? "2" : "");
        }
        return lanes.join(' ');
    }

    const Results& results() { return screen().findChild<ResultsSheet*>()->results(); }

    QString cardText() {
        QStringList texts;
        for (const QLabel* label : screen().findChildren<QLabel*>())
            texts << (label->isVisible() ? label->text() : QString());
        return texts.join('\n');
    }

private slots:
    void init() {
        SKIP_WITHOUT_DISPLAY();
        QSettings().clear();
        writeTone(m_dir.filePath("tone.wav"), 440, 4);
        m_rig = std::make_unique<GameRig>();
        QVERIFY(showWindow(screen()));
        screen().resize(640, 360);
    }

    void cleanup() { m_rig.reset(); }

    void keysMouseAndTouchReachTheirLanes() {
        play(setup("0 0 0 0 , 0 0 0 0 , 0001 0 0 1000"));
        for (const Qt::Key key :
             {Qt::Key_D, Qt::Key_Up, Qt::Key_F, Qt::Key_D, Qt::Key_K, Qt::Key_W, Qt::Key_D})
            QTest::keyClick(&screen(), key);
        QTest::mouseClick(screen().view(), Qt::LeftButton, {}, m_rig->toWidget({590, 400}));
        tap(screen().view(), m_rig->toWidget({100, 400}));
        QTRY_COMPARE(pressedLanes(), "right up down left right up right down left");
    }

    void keysKeepTheirOrderWhenTheSongsClockStepsBack() {
        play(setup("0 0 0 0 , 1000"));
        QTest::keyClick(&screen(), Qt::Key_Up);
        m_rig->audio.playMusic({}, {.from = m_rig->audio.songTime() - 1s});
        QTest::keyClick(&screen(), Qt::Key_Left);
        QCOMPARE(pressedLanes(), "up left");
    }

    void twoPlayersHaveTheirOwnKeys() {
        play(setup("0 0 0 0 , 1000", {.secondChart = 0}));
        for (const Qt::Key key : {Qt::Key_A, Qt::Key_Left, Qt::Key_S, Qt::Key_Up})
            QTest::keyClick(&screen(), key);
        QCOMPARE(pressedLanes(), "left left2 down up2");
    }

    void aDoubleTakesEightKeys() {
        const QString path = m_dir.filePath("double.sm");
        writeFile(path, doubleText("#MUSIC:tone.wav;#BPMS:0=120;", "0 , 0 , 10000001"));
        play(loadSetup(GameSetup{path}));
        for (const Qt::Key key : {Qt::Key_A, Qt::Key_S, Qt::Key_W, Qt::Key_D, Qt::Key_Left, Qt::Key_Down,
                                  Qt::Key_Up, Qt::Key_Right})
            QTest::keyClick(&screen(), key);
        QCOMPARE(pressedLanes(), "left down up right left2 down2 up2 right2");
        QCOMPARE(session().match().playerCount(), 1);
    }

    void aNewcomersFirstGameWaitsAndCannotBeLost() {
        SessionSetup first =
            setup(QByteArray("1000 0100 0010 0001 ").repeated(2), {.scoring = Scoring::Precision});
        first.welcomesNewcomer = true;
        play(first);
        QVERIFY(waitUntilDrawn(screen()) && session().isWaiting() && !m_rig->audio.isMusicPlaying());
        // The first arrow is at 0.5 s, and a bar lasts two.
        QVERIFY(session().timeAt(steadyNow()) < -1500ms);
        QTest::keyClick(&screen(), Qt::Key_Up);
        QTRY_COMPARE(screen().phase(), GameScreen::Phase::Ended);
        QCOMPARE(tally().misses, 8);
        QCOMPARE(session().match().outcome(), Outcome::Won);
        QCOMPARE(results().headline, "Finished with Grade D");
        QCOMPARE(simulate(session().replay()).result, session().match().result());

        play(first);
        QVERIFY(!session().isWaiting() && !session().match().options().noFail);
    }

    void theSpeedIsChangedOnThePauseCard() {
        play(setup("0 0 0 0 , 0 0 0 0 , 1000"));
        screen().pause();
        QTest::keyClick(screen().findChild<QWidget*>("speed"), Qt::Key_Right);
        QTest::keyClick(screen().findChild<QWidget*>("speedMode"), Qt::Key_Right);
        QVERIFY(Preferences::load(UserSettings()).scrollSpeed > 300);
        QCOMPARE(Preferences::load(UserSettings()).speedMode, SpeedMode::Multiple);
    }

    void aCorrectionMovesTheArrowsAndKeepsTheTable() {
        const SessionSetup song = setup("1000");
        const GameContext context{m_rig->audio, m_rig->settings, &m_rig->scores};
        const Session before(song, context);
        editSongMarks(m_rig->scores.folder(),
                      [&](SongMarks& marks) { marks.corrections[before.match().chart(0).hash()] = 30ms; });
        const Session after(song, context);
        QCOMPARE(before.timeAt({}) - after.timeAt({}), 30ms);
        QCOMPARE(after.scoreTable()->key, before.scoreTable()->key);
    }

    void theCoachsLoopGoesFasterOnlyAfterAPass() {
        SessionSetup loop = setup(
            "1000 0 0 0",
            {.scoring = Scoring::Precision, .noFail = true, .rate = 0.9, .from = 400ms, .until = 600ms});
        loop.loop = loop.raisesRate = true;
        play(loop);
        QTRY_COMPARE(tally().misses, 1);
        QTRY_COMPARE(tally().misses, 0);
        QCOMPARE(session().match().options().rate, 0.9);
        pressAt(500ms, Qt::Key_Left);
        QTRY_COMPARE(session().match().options().rate, 1.0);
    }

    void aRecordingSimulatesAlikeAtAnyFrameRate_data() {
        QTest::addColumn<int>("framesPerSecond");
        QTest::newRow("4") << 4;
        QTest::newRow("240") << 240;
    }

    void aRecordingSimulatesAlikeAtAnyFrameRate() {
        QFETCH(int, framesPerSecond);
        screen().setFrameInterval(fromSeconds(1.0 / framesPerSecond));
        play(setup("1000 0100 1001 02M0 0010 0300 4000 3000",
                   {.scoring = Scoring::Precision, .noFail = true}));
        constexpr std::array keys{Qt::Key_Left, Qt::Key_Down, Qt::Key_Up, Qt::Key_Right};
        for (int press = 0; press < 20; ++press) {
            waitUntil(400ms + press * 93ms);
            QTest::keyPress(&screen(), keys[press % 4]);
            QTest::keyRelease(&screen(), keys[(press + 3) % 4]);
        }
        QTRY_COMPARE(screen().phase(), GameScreen::Phase::Ended);
        writeReplay(session().replay(), m_dir.filePath("run.json"));
        const Replay replay = readReplay(m_dir.filePath("run.json"));
        QVERIFY(tally().hits > 0);
        QCOMPARE(simulate(replay).result, session().match().result());
        QVERIFY(replayWarnings(replay, simulate(replay)).isEmpty());
    }

    void theResultsOfferTheMeanErrorAndTheReplayShowsTheSameGame() {
        Preferences{.soundOffset = 10ms}.save(m_rig->settings);
        play(setup(QByteArray("1000 0100 0010 0001 ").repeated(8),
                   {.scoring = Scoring::Precision, .noFail = true}));
        constexpr std::array keys{Qt::Key_Left, Qt::Key_Down, Qt::Key_Up, Qt::Key_Right};
        // 16 Excellents and 16 Greats: (16 × 4 + 16 × 2) / 160.
        for (int row = 0; row < 32; ++row)
            pressAt(500ms + row * 62'500us + (row % 2 == 0 ? 30ms : 50ms), keys[row % 4]);
        QTRY_COMPARE(screen().phase(), GameScreen::Phase::Ended);
        QCOMPARE(m_rig->scores.scores(*session().scoreTable()).best, 60.0);
        VERIFY_CONTAINS(results().headline, "Full Combo!");
        QCOMPARE(results().players.front().history, std::vector{60.0});
        QVERIFY(clickButton(screen(), "savePicture"));
        const QDir pictures(userFolder(QStandardPaths::PicturesLocation) + "/Tricade");
        QCOMPARE(QImage(pictures.entryInfoList({"*.png"}).value(0).filePath()).size(), QSize(1920, 1080));
        QVERIFY(clickButton(screen(), "adoptOffset"));
        QCOMPARE(Preferences::load(UserSettings()).soundOffset, 50ms);

        const Replay replay = session().replay();
        play(loadSetup(replay));
        QTest::keyClick(&screen(), Qt::Key_Left);
        QTRY_COMPARE(screen().phase(), GameScreen::Phase::Ended);
        QCOMPARE(session().match().result(), replay.result);
    }

    void oneHitBringsNoAdvice() {
        play(setup("1000", {.scoring = Scoring::Precision}));
        pressAt(580ms, Qt::Key_Left);
        QTRY_COMPARE(screen().phase(), GameScreen::Phase::Ended);
        QCOMPARE(tally().hits, 1);
        QVERIFY(!clickButton(screen(), "adoptOffset"));
    }

    void thePaceComparesArrowForArrow() {
        const SessionSetup song = setup("1000 1000 1000 0");
        Match best = song.newMatch();
        runMatch(best, {{500ms, Lane::Left}, {1500ms, Lane::Left}}, {});
        const Pace pace(best.rules(0));
        Match now = song.newMatch();
        now.advanceTo(700ms);
        QCOMPARE(pace.leadOf(now.rules(0)), -100);
        now.apply({1000ms, Lane::Left});
        QCOMPARE(pace.leadOf(now.rules(0)), 0);
    }

    void aHoldSurvivesAPause() {
        play(setup("2000 0 0 0 , 3000"));
        pressAt(500ms, Qt::Key_Left);
        session().key({.key = Qt::Key_Left, .time = steadyNow() - (session().timeAt(steadyNow()) - 600ms)});
        screen().pause();
        const Micros paused = session().timeAt(steadyNow());
        pressKey(Qt::Key_P);
        QTest::keyPress(&screen(), Qt::Key_Left);
        QTest::keyClick(&screen(), Qt::Key_Right);
        QCOMPARE(session().timeAt(steadyNow()), paused);
        QTRY_COMPARE(tally().count(Judgement::Held), 1);
        QCOMPARE(tally().misses, 0);
    }

    void practiceLoopsUntilItIsEnded() {
        SessionSetup practice = setup("1000 0100 0010 0001",
                                      {.noFail = true, .autoplay = true, .rate = 2, .from = 1s, .until = 2s});
        practice.loop = true;
        play(practice);
        QTRY_COMPARE(pressedLanes(), "down up");
        QTRY_COMPARE(pressedLanes(), "");
        screen().pause();
        QVERIFY(clickButton(screen(), "endEarly"));
        QTRY_COMPARE(screen().phase(), GameScreen::Phase::Ended);
        QCOMPARE(tally().score, 200);
    }

    void classicEndsOnEndGame() {
        play({.options = {.classic = ClassicLevel::Hard}});
        waitUntil(100ms);
        QTest::keyClick(&screen(), Qt::Key_Up);
        pressKey(Qt::Key_Escape);
        QVERIFY(clickButton(screen(), "endEarly"));
        QTRY_COMPARE(screen().phase(), GameScreen::Phase::Ended);
        QCOMPARE(simulate(session().replay()).result["misses"], 1);
        QCOMPARE(m_rig->scores.scores({"taptap/classic/hard"}).last, 0.0);
    }

    void losingTheSoundDevicePauses() {
        SKIP_ON_WINDOWS("The device is taken away with PulseAudio's tools.");
        if (!SinkRecorder::isAvailable())
            QSKIP("There is no private sound server; run this through scripts/headless.");
        play(setup("0 0 0 0 , 0 0 0 0 , 0 0 0 0 , 0 0 0 0 , 1000"));
        waitUntil(100ms);
        QCOMPARE(QProcess::execute("pactl", {"suspend-sink", "null", "1"}), 0);
        const auto restore = qScopeGuard([] { QProcess::execute("pactl", {"suspend-sink", "null", "0"}); });
        QTRY_COMPARE(screen().phase(), GameScreen::Phase::Paused);
        VERIFY_CONTAINS(cardText(), "The sound device was lost.");
    }

    void calibrationMeasuresEachOffset() {
        screen().play([](const GameContext& context) { return std::make_unique<Calibration>(context); });
        for (const Micros lateness : {Micros(80ms), Micros(-20ms)}) {
            QTRY_VERIFY(m_rig->audio.songTime() > -2 * Calibration::beatLength + 50ms);
            for (int beat = 2; beat < 2 + Calibration::tapsNeeded; ++beat) {
                const Instant now = steadyNow();
                const Micros fumble = beat == 5 ? 150ms : 0ms;
                screen().session()->key({.key = Qt::Key_Space,
                                         .time = now + (beat * Calibration::beatLength + lateness + fumble -
                                                        m_rig->audio.songTime(now))});
            }
        }
        QTRY_COMPARE(screen().phase(), GameScreen::Phase::Ended);
        QVERIFY(clickButton(screen(), "keepOffsets"));
        QCOMPARE(Preferences::load(UserSettings()).soundOffset, 80ms);
        QCOMPARE(Preferences::load(UserSettings()).pictureOffset, -20ms);
    }
};

TRICADE_TEST_SUITE(PlayTest)

} // namespace tricade::taptap::test

#include "play_test.moc"
