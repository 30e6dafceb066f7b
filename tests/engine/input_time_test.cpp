#include "games/engine/play_clock.h"
#include "games/engine/screen/input_reader.h"
#include "tests/support/suite.h"

#include <QKeyEvent>

namespace tricade::test {

using namespace std::chrono_literals;

class InputTimeTest : public QObject {
    Q_OBJECT
private slots:
    void eventWithoutAStampIsDatedByItsArrival() {
        QVERIFY(InputReader().eventTime(0, Instant(50s)) == Instant(50s));
    }

    void stampOnTheSteadyClockSurvivesAStall() {
        // The stamp is whole milliseconds, so the middle of that millisecond is the best guess.
        QVERIFY(InputReader().eventTime(50'000, Instant(50'200ms)) == Instant(50'000'500us));
    }

    void stampOnAnotherClockUsesTheLeastDelaySeen() {
        InputReader reader;
        reader.eventTime(1000, Instant(901'003ms));
        reader.eventTime(1100, Instant(901'101ms));
        const Instant late = reader.eventTime(1200, Instant(901'400ms));
        QVERIFY(late >= Instant(901'201ms) && late < Instant(901'202ms));
    }

    void wrappedStampStartsAfresh() {
        InputReader reader;
        reader.eventTime(0xFFFFFF00, Instant(900s));
        QVERIFY(reader.eventTime(5, Instant(901s)) == Instant(901s));
    }

    void aLaterEventIsNeverDatedEarlier() {
        InputReader reader;
        QKeyEvent key(QEvent::KeyPress, Qt::Key_A, {});
        reader.readKey(key, Instant(50'100ms));
        key.setTimestamp(50'000);
        QVERIFY(reader.readKey(key, Instant(50'200ms))->time == Instant(50'100ms));
    }

    void repeatedReleaseIsDropped() {
        InputReader reader;
        QVERIFY(!reader.readKey(QKeyEvent(QEvent::KeyRelease, Qt::Key_A, {}, {}, true), {}));
        QVERIFY(reader.readKey(QKeyEvent(QEvent::KeyPress, Qt::Key_A, {}, {}, true), {})->repeat);
    }

    void playClockLeavesOutPauses() {
        PlayClock clock;
        clock.start(Instant(10s));
        clock.pause(Instant(12s));
        QVERIFY(clock.at(Instant(20s)) == 2s);
        clock.resume(Instant(20s));
        QVERIFY(clock.at(Instant(21s)) == 3s);
    }
};

TRICADE_TEST_SUITE(InputTimeTest)

} // namespace tricade::test

#include "input_time_test.moc"
