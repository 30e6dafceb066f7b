#include "games/engine/audio/audio.h"
#include "games/engine/audio/output.h"
#include "tests/audio/test_sounds.h"
#include "tests/support/suite.h"

#include <QLibraryInfo>
#include <QLoggingCategory>
#include <QScopeGuard>
#include <QSemaphore>
#include <QTemporaryDir>
#include <QThread>

#ifdef Q_OS_LINUX
#include <malloc.h>
#endif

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
        const Micros recordedByThen = recorder.length();
        QTRY_VERIFY(recorder.length() > recordedByThen + 200ms);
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

#ifdef Q_OS_LINUX
    /// Qt's log tells when the device has run dry, and holds its thread up just before it calls the sink
    /// back.
    void leavingTheDeviceJustAfterAnUnderrunCrashesNothing() {
        if (QLibraryInfo::version() >= QVersionNumber(6, 5))
            QSKIP("This follows the log of Qt 6.4's PulseAudio sink.");
        static QSemaphore ranDry;
        QLoggingCategory::setFilterRules("qt.multimedia.pulse*=true");
        const auto before =
            qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString& text) {
                if (text.startsWith("Draining stream"))
                    ranDry.release();
                else if (text.startsWith("Stream drained"))
                    QThread::msleep(2);
            });
        // Freed memory is spoilt, so that its use cannot pass unseen.
        mallopt(M_PERTURB, 0xA5);
        const auto restore = qScopeGuard([&] {
            mallopt(M_PERTURB, 0);
            QLoggingCategory::setFilterRules({});
            qInstallMessageHandler(before);
        });
        for (int round = 0; round < 20; ++round) {
            AudioOutput output;
            for (const Buffering buffering : {Buffering::Short, Buffering::Deep}) {
                output.startMusic(std::make_shared<Music>(nullptr, MusicOptions()), 1, buffering);
                QVERIFY2(ranDry.tryAcquire(1, patienceMillis), "The stream never ran dry");
            }
        }
        Audio audio;
        audio.playMusic(m_tone);
        QTRY_VERIFY(audio.songTime() > 100ms);
    }
#endif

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
