#include "games/core/geometry.h"
#include "games/core/random.h"
#include "games/core/text.h"
#include "tests/support/suite.h"

namespace tricade::test {

class ValuesTest : public QObject {
    Q_OBJECT
private slots:
    void randomIsSplitMix64() {
        // The generator's published first outputs for a state of zero.
        Random random(0);
        QCOMPARE(random.next(), std::uint64_t{0xE220A8397B1DCDAF});
        QCOMPARE(random.next(), std::uint64_t{0x6E789E6AA1B965F4});
    }

    void divisionRoundsDown() {
        QCOMPARE(floorDiv(-1, 16), -1);
        QCOMPARE(floorDiv(-16, 16), -1);
        QCOMPARE(floorDiv(15, 16), 0);
        QCOMPARE(floorMod(-1, 16), 15);
    }

    void boxesThatOnlyTouchDoNotOverlap() {
        const Box box{0, 0, 10, 10};
        QVERIFY(!box.overlaps(box.moved({10, 0})));
        QVERIFY(box.overlaps(box.moved({9, -9})));
    }

    void textIsReadInAnyEncoding_data() {
        QTest::addColumn<QByteArray>("hex");
        QTest::newRow("UTF-8") << QByteArray("61 e282ac 0a");
        QTest::newRow("UTF-8, mark, CRLF") << QByteArray("efbbbf 61 e282ac 0d0a");
        QTest::newRow("UTF-16LE, mark") << QByteArray("fffe 6100 ac20 0a00");
        QTest::newRow("UTF-16BE, no mark") << QByteArray("0061 20ac 000a");
        QTest::newRow("Windows-1252, CR") << QByteArray("61 80 0d");
    }

    void textIsReadInAnyEncoding() {
        QFETCH(QByteArray, hex);
        QCOMPARE(decodeText(QByteArray::fromHex(hex)), QString("a€\n"));
    }
};

TRICADE_TEST_SUITE(ValuesTest)

} // namespace tricade::test

#include "values_test.moc"
