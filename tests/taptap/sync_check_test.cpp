#include "games/core/files.h"
#include "games/core/random.h"
#include "games/taptap/listening/sync_check.h"
#include "tests/audio/test_sounds.h"
#include "tests/support/suite.h"
#include "tests/taptap/fixtures.h"

#include <QTemporaryDir>

#include <sndfile.h>

namespace tricade::taptap::test {
using namespace tricade::test;
using namespace std::chrono_literals;

class SyncCheckTest : public QObject {
    Q_OBJECT

    static constexpr int rate = 44'100;
    QTemporaryDir m_dir;

    /// A step on each of 100 beats.
    SyncFinding measured(const QByteArray& tags, int measures = 25) {
        const QByteArray rows = QByteArray("1000 0100 0010 0001 , ").repeated(measures) + "0";
        return *checkSync(smSong(tags, rows), m_dir.filePath("song.sm"));
    }

private slots:
    void initTestCase() {
        Random random(7);
        const auto noise = [&] { return static_cast<float>(random.below(2001) - 1000) / 2000; };
        // A drum at 1 s, and every half second from then.
        writeSound(m_dir.filePath("drums.wav"), SF_FORMAT_WAV | SF_FORMAT_PCM_16, rate, 1, 53,
                   [&](std::int64_t frame, int) {
                       return frame < rate
                                  ? 0
                                  : noise() * std::exp(-static_cast<float>(frame % (rate / 2)) / 900);
                   });
        writeSound(m_dir.filePath("hiss.wav"), SF_FORMAT_WAV | SF_FORMAT_PCM_16, rate, 1, 53,
                   [&](std::int64_t, int) { return noise(); });
        writeTone(m_dir.filePath("tone.wav"), 440, 53);
    }

    void aPlantedErrorIsRecovered() {
        for (const int millis : {-60, -9, 0, 23, 60}) {
            // The steps start that much before the drum.
            const SyncFinding finding = measured(
                "#MUSIC:drums.wav;#BPMS:0=120;#OFFSET:" + QByteArray::number(millis / 1000.0 - 1) + ';');
            QVERIFY(finding.error && finding.confidence >= 0.5 && !finding.drifts);
            QVERIFY2(std::abs(toMillis(*finding.error) - millis) <= 4,
                     qPrintable(QString::number(toMillis(*finding.error))));
            QVERIFY(finding.parts.size() >= 3);
        }
    }

    void itDoesNotGuess() {
        for (const char* tags : {"#MUSIC:hiss.wav;#BPMS:0=120;", "#MUSIC:tone.wav;#BPMS:0=120;",
                                 "#MUSIC:drums.wav;#BPMS:0=133;"}) {
            const SyncFinding finding = measured(tags);
            QVERIFY2(!finding.error && finding.confidence < 0.5, tags);
        }
        QVERIFY(!measured("#MUSIC:drums.wav;#BPMS:0=120;#OFFSET:-1;", 2).error);
    }

    void anErrorThatChangesIsShownAlongTheSong() {
        const SyncFinding finding = measured("#MUSIC:drums.wav;#BPMS:0=120;#OFFSET:-1;#STOPS:63.5=0.04;");
        QVERIFY(finding.drifts);
        QVERIFY(abs(finding.parts.front().error) <= 4ms);
        QVERIFY(abs(finding.parts.back().error + 40ms) <= 4ms);
    }

    void aSongWithoutMusicIsRefused() {
        const QTemporaryDir empty;
        VERIFY_CONTAINS(errorOf([&] { checkSync(smSong("", "1000"), empty.filePath("a.sm")); }),
                        "a.sm: has no music");
    }
};

TRICADE_TEST_SUITE(SyncCheckTest)

} // namespace tricade::taptap::test

#include "sync_check_test.moc"
