#include "games/engine/controls/key_log.h"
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

    void twoTapsInOneStallKeepTheirOwnTimes() {
        KeyLog log;
        for (const int millis : {10, 20, 30, 40})
            log.add({75, millis % 20 != 0}, Instant(millis * 1ms));
        QVERIFY(log.take({75, true}, Instant(100ms)) == Instant(10ms));
        QVERIFY(log.take({75, false}, Instant(100ms)) == Instant(20ms));
        QVERIFY(log.take({75, true}, Instant(100ms)) == Instant(30ms));
    }

    void aPressThatWentElsewhereDatesNoLaterOne() {
        KeyLog log;
        // A shortcut took the press, or the key repeated, and only the release arrived.
        log.add({30, true}, Instant(10ms));
        log.add({30, false}, Instant(20ms));
        log.take({30, false}, Instant(25ms));
        QVERIFY(!log.take({30, true}, Instant(50ms)));
        // A dialog of the system's took both.
        log.add({30, true}, Instant(60ms));
        log.add({30, true}, Instant(5s));
        QVERIFY(log.take({30, true}, Instant(5010ms)) == Instant(5s));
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
