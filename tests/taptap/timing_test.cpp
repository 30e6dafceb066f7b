#include "tests/support/suite.h"
#include "tests/taptap/fixtures.h"

namespace tricade::taptap::test {

class TimingTest : public QObject {
    Q_OBJECT

    /// The milliseconds of beats 0 to 7.
    static QList<int> beatTimes(const Song& song) {
        const Timing timing(song.timingOf(song.charts[0]));
        QList<int> times;
        for (int beat = 0; beat < 8; ++beat)
            times << qRound(timing.secondsAt(beat * ticksPerBeat) * 1000);
        return times;
    }

private slots:
    void beatsFallWhereTheTagsSay_data() {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QList<int>>("times");
        const auto sm = [](const char* tags, const QList<int>& times) {
            QTest::newRow(tags) << smText(tags, "0000") << times;
        };
        const auto ssc = [](const char* tags, const QList<int>& times) {
            QTest::newRow(tags) << sscText(tags, "0000") << times;
        };
        sm("#OFFSET:-0.090;", {90, 1090, 2090, 3090, 4090, 5090, 6090, 7090});
        sm("#BPMS:4=60,2=120,3=0,junk;", {0, 500, 1000, 1500, 2000, 3000, 4000, 5000});
        sm("#BPMS:0=120;#FREEZES:1=0.25;#DELAYS:3=1;", {0, 500, 1250, 2750, 3250, 3750, 4250, 4750});
        sm("#BPMS:-2=30,-1=120;#STOPS:-1=0.1;", {100, 600, 1100, 1600, 2100, 2600, 3100, 3600});
        sm("#BPMS:0=120;#STOPS:1=-1;", {0, 500, 500, 500, 1000, 1500, 2000, 2500});
        sm("#BPMS:0=120,1=-120,2=60;", {0, 500, 500, 1000, 2000, 3000, 4000, 5000});
        sm("#BPMS:0=120,1=-120,3=120;#STOPS:2=0.75;", {0, 500, 500, 750, 750, 1250, 1750, 2250});
        sm("#BPMS:0=120,1=99999999,4=120;", {0, 500, 500, 500, 500, 1000, 1500, 2000});
        sm("#BPMS:0=120,2=-1;", {0, 500, 1000, 1000, 1000, 1000, 1000, 1000});
        sm("#BPMS:0=120;#WARPS:1=2;", {0, 500, 1000, 1500, 2000, 2500, 3000, 3500});
        ssc("#BPMS:0=120,1=-5;#STOPS:1=-1;", {0, 500, 1000, 1500, 2000, 2500, 3000, 3500});
        ssc("#BPMS:0=120,2=60;#WARPS:1=2,2=2;#STOPS:3=0.2;", {0, 500, 500, 500, 700, 1700, 2700, 3700});
        ssc("#VERSION:0.6;#BPMS:0=120;#WARPS:2=3;", {0, 500, 1000, 1000, 1500, 2000, 2500, 3000});
    }

    void beatsFallWhereTheTagsSay() {
        QFETCH(QByteArray, file);
        QFETCH(QList<int>, times);
        const Song song = parseSong(file, "song");
        QCOMPARE(beatTimes(song), times);
        for (const SimfileFormat format : {SimfileFormat::Sm, SimfileFormat::Ssc})
            QCOMPARE(beatTimes(parseSong(serializeSong(song, format), "song")), times);
    }

    void aChartsTimingReplacesAllButTheOffset() {
        const QByteArray tags = "#OFFSET:-1;#BPMS:0=120;#STOPS:0=9;";
        QCOMPARE(beatTimes(sscSong(tags, "0000", "#BPMS:0=240;")).mid(0, 2), (QList{1000, 1250}));
        QCOMPARE(beatTimes(sscSong(tags, "0000", "#LABELS:0=Start;")).mid(0, 2), (QList{1000, 2000}));
        QCOMPARE(beatTimes(sscSong("#VERSION:0.69;" + tags, "0000", "#BPMS:0=240;")).mid(0, 2),
                 (QList{1000, 10500}));
    }

    void secondsTurnBackIntoBeats() {
        const Timing timing(sscSong("#BPMS:0=120;#STOPS:1=1;#DELAYS:2=1;#WARPS:3=2;").timing);
        const QList<std::pair<double, double>> beats{{-1, -2},    {0.25, 0.5}, {1, 1}, {2.5, 2},
                                                     {3.25, 2.5}, {3.5, 5},    {4, 6}};
        for (const auto& [seconds, beat] : beats)
            QCOMPARE(timing.beatAt(seconds), beat);
    }

    void warpsAndFakesAreNotJudged() {
        const Timing timing(sscSong("#BPMS:0=120;#WARPS:1=3;#STOPS:2=1;#FAKES:5=1;").timing);
        QList<bool> judged;
        for (int beat = 0; beat < 7; ++beat)
            judged << timing.isJudged(beat * ticksPerBeat);
        QCOMPARE(judged, (QList{true, false, true, false, true, false, true}));
    }

    void scrollsAndSpeedsShapeTheField() {
        const Timing timing(sscSong("#BPMS:0=120;#SCROLLS:2=0,3=-2;#SPEEDS:2=3=4=0,8=1=1=1;").timing);
        QCOMPARE(timing.scrolledBeat(2.5), 2.0);
        QCOMPARE(timing.scrolledBeat(3.5), 1.0);
        QCOMPARE(timing.speedAt(0.5), 1.0);
        QCOMPARE(timing.speedAt(2), 2.0);
        QCOMPARE(timing.speedAt(4.25), 2.5);
    }
};

TRICADE_TEST_SUITE(TimingTest)

} // namespace tricade::taptap::test

#include "timing_test.moc"
