#include "games/engine/platform/keyboard.h"
#include "games/engine/screen/input_reader.h"
#include "tests/support/gui.h"
#include "tests/support/windows_keys.h"

#include <QKeyEvent>

namespace tricade::test {

class KeyCollector : public QWidget {
public:
    std::vector<KeyInput> inputs;

protected:
    void keyPressEvent(QKeyEvent* event) override {
        inputs.push_back(m_reader.readKey(*event, steadyNow()).value());
    }

private:
    InputReader m_reader;
};

class WindowsKeysTest : public QObject {
    Q_OBJECT
private slots:
    void scanCodesOfThePcKeyboardHaveTheirPlaces() {
        QCOMPARE(placeOfScanCode(0x1E), KeyPlace::A);
        QCOMPARE(placeOfScanCode(0x35), KeyPlace::Slash);
        QCOMPARE(placeOfScanCode(0x73), KeyPlace::Ro);
        QCOMPARE(placeOfScanCode(0x7D), KeyPlace::Yen);
        // The number pad's slash, as Qt 6.4 and as later versions give it.
        QVERIFY(!placeOfScanCode(0x135) && !placeOfScanCode(0xE035));
    }

    void theLayoutFindsTheKeyThatItLabels() {
        const auto layout = systemKeyboardLayout();
        QCOMPARE(layout->labelAt(layout->placeOf(Qt::Key_G, KeyboardLayout::Reach::Plain).value()),
                 QString("G"));
    }

    void aPressDuringAStallIsDatedBeforeItsEnd() {
        SKIP_WITHOUT_DISPLAY();
        const auto stamper = stampInputWhenItHappens();
        KeyCollector window;
        QVERIFY(showWindow(window));
        const Instant start = steadyNow();
        for (const bool isPress : {true, false})
            sendScanCode(leftArrowScanCode, true, isPress);
        QTest::qSleep(500);
        const Instant end = steadyNow();
        QTRY_COMPARE(window.inputs.size(), 1U);
        QCOMPARE(window.inputs[0].key, Qt::Key_Left);
        // The stamp is in whole milliseconds.
        constexpr std::chrono::milliseconds rounding(1);
        QVERIFY(window.inputs[0].time > start - rounding && window.inputs[0].time < end - rounding);
    }
};

TRICADE_TEST_SUITE(WindowsKeysTest)

} // namespace tricade::test

#include "windows_keys_test.moc"
