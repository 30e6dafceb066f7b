#include "games/engine/audio/audio.h"
#include "tests/audio/test_sounds.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace tricade::test {
using namespace std::chrono_literals;

/// Through the real device layer, against a recording of the sink.
class PlaybackTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_dir;
    QString m_tone = m_dir.filePath("tone.wav");

    static double loudSeconds(const Samples& sound) {
        // A sine wave is above 1/√2 of its peak for half of the time.
        return 2.0 *
               std::ranges::count_if(sound, [](AudioFrame frame) { return std::abs(frame.left) > 0.3536F; }) /
               outputRate;
    }

private slots:
    void initTestCase() {
        if (!SinkRecorder::isAvailable())
            QSKIP("There is no private sound server; run this through scripts/headless.");
        writeTone(m_tone, 441, 1);
    }

    void musicIsHeardWholeAcrossAPause() {
        SinkRecorder recorder;
        Audio audio;
        audio.playMusic(m_tone, {.from = -100ms});
        QTRY_VERIFY(audio.songTime() > 100ms);
        audio.pauseMusic();
        const Micros paused = audio.songTime();
        QTest::qWait(200);
        QCOMPARE(audio.songTime(), paused);
        audio.resumeMusic();
        QVERIFY(audio.songTime() >= paused);
        QTRY_VERIFY(audio.songTime() > 1300ms);
        recorder.stop();
        // What was queued at the pause is heard twice.
        const double heard = loudSeconds(recorder.sound());
        QVERIFY2(heard > 0.97 && heard < 1.2, qPrintable(QString::number(heard)));
    }

    void mutedMusicKeepsTimeInSilence() {
        SinkRecorder recorder;
        Audio audio;
        audio.setMuted(true);
        audio.playMusic(m_tone, {.rate = 2});
        audio.playSound(m_tone);
        QTRY_VERIFY(audio.songTime() > 600ms);
        const Instant now = steadyNow();
        QVERIFY(abs(audio.songTime(now + 1s) - audio.songTime(now) - 2s) < 5ms);
        recorder.stop();
        QCOMPARE(loudSeconds(recorder.sound()), 0.0);
    }

    void aBadFileLeavesTheMusicPlaying() {
        Audio audio;
        audio.playMusic(m_tone, {.from = 5s});
        QVERIFY(!errorOf([&] { audio.playMusic(m_dir.filePath("gone.ogg")); }).isEmpty());
        QVERIFY(audio.isMusicPlaying() && audio.songTime() >= 5s);
    }
};

TRICADE_TEST_SUITE(PlaybackTest)

} // namespace tricade::test

#include "playback_test.moc"
