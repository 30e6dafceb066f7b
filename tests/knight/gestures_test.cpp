#include "games/knight/scene/gestures.h"
#include "tests/support/suite.h"

namespace tricade::knight {

class GesturesTest : public QObject {
    Q_OBJECT

    using Phase = PointerInput::Phase;
    Gestures m_gestures;

    static QString spelled(const std::vector<Input>& inputs) {
        QStringList words;
        for (const Input& input : inputs)
            words << (input.pressed ? '+' : '-') + nameOf(buttonNames, input.button);
        return words.join(' ');
    }

    QString finger(int id, Phase phase, QPointF at) {
        return spelled(m_gestures.pointer({.phase = phase, .touch = true, .id = id, .pixels = at}, {}));
    }

private slots:
    void init() {
        m_gestures = {};
        QCOMPARE(finger(0, Phase::Down, {200, 200}), QString());
    }

    void aSwipeRunsAt30PixelsAndDashesAt100() {
        QCOMPARE(finger(0, Phase::Move, {229, 200}), QString());
        QCOMPARE(finger(0, Phase::Move, {230, 200}), QString("+right"));
        QCOMPARE(finger(0, Phase::Move, {299, 200}), QString());
        QCOMPARE(finger(0, Phase::Move, {300, 200}), QString("+dash -dash"));
        QCOMPARE(finger(0, Phase::Move, {450, 200}), QString());
        QCOMPARE(finger(0, Phase::Move, {415, 200}), QString("-right +left"));
    }

    void aSecondFingerAttacksWhileTheFirstRuns() {
        finger(0, Phase::Move, {160, 200});
        finger(1, Phase::Down, {600, 300});
        QCOMPARE(finger(1, Phase::Up, {604, 302}), QString("+attack -attack"));
        QCOMPARE(spelled(m_gestures.advance(fromSeconds(5))), QString());
        QCOMPARE(finger(0, Phase::Up, {160, 200}), QString());
        QCOMPARE(spelled(m_gestures.advance(fromSeconds(5))), QString("-left"));
    }

    void aFlickUpHoldsJumpLongEnough() {
        QCOMPARE(finger(0, Phase::Up, {205, 160}), QString("+up"));
        QCOMPARE(spelled(m_gestures.advance(fromSeconds(0.3))), QString());
        QCOMPARE(spelled(m_gestures.advance(fromSeconds(0.4))), QString("-up"));
    }

    void aSwipeDownCrouches() { QCOMPARE(finger(0, Phase::Move, {200, 240}), QString("+down")); }

    void anInterruptedTouchIsNoTap() { QCOMPARE(finger(0, Phase::Cancel, {200, 200}), QString()); }
};

TRICADE_TEST_SUITE(GesturesTest)

} // namespace tricade::knight

#include "gestures_test.moc"
