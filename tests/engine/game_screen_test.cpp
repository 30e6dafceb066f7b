#include "tests/support/gui.h"

#include <QLabel>
#include <QSignalSpy>

namespace tricade::test {

/// Space scores a point and E ends the game.
class CountingGame : public GameSession {
public:
    int frames = 0;
    int score = 0;
    bool paused = false;
    bool held = false;
    bool over = false;
    std::optional<PointerInput> lastPointer;

    QSizeF viewSize(QSizeF /*windowPixels*/) const override { return {640, 360}; }
    void start(Instant /*now*/) override {}
    void advance(Instant /*now*/) override { ++frames; }
    void draw(DrawList& list) override { list.drawAt(Art::disc(), {100, 100}); }
    bool key(const KeyInput& input) override {
        over = over || input.key == Qt::Key_E;
        if (input.key != Qt::Key_Space)
            return false;
        held = input.pressed;
        score += static_cast<int>(input.pressed);
        return true;
    }
    void pointer(const PointerInput& input) override { lastPointer = input; }
    void pause(Instant /*now*/) override { paused = true; }
    void resume(Instant /*now*/) override { paused = false; }
    std::optional<Ending> ending() const override {
        return over ? std::optional(Ending{Outcome::Won, "<b>Done</b>", score}) : std::nullopt;
    }
    Tutorial tutorial() const override { return {"Counting", {{Art::disc(), "Count"}}, {{"Space", "One"}}}; }
    std::optional<ScoreTable> scoreTable() const override { return ScoreTable{"counting"}; }
    Replay replay() const override { return {}; }
};

class GameScreenTest : public QObject {
    Q_OBJECT

    using Phase = GameScreen::Phase;
    std::unique_ptr<GameRig> m_rig;

    GameScreen& screen() { return m_rig->screen; }
    CountingGame& game() { return dynamic_cast<CountingGame&>(*screen().session()); }
    void play(GameScreen::Mode mode) {
        screen().play([](const GameContext&) { return std::make_unique<CountingGame>(); }, mode);
    }

private slots:
    void init() {
        SKIP_WITHOUT_DISPLAY();
        m_rig = std::make_unique<GameRig>();
        QVERIFY(showWindow(screen()));
        play(GameScreen::Mode::Play);
        QTRY_VERIFY(game().frames > 2);
    }

    void cleanup() { m_rig.reset(); }

    void pauseReleasesKeysAndStopsFrames() {
        QTest::keyPress(&screen(), Qt::Key_Space);
        pressKey(Qt::Key_Escape);
        QVERIFY(game().paused && !game().held);
        const int frames = game().frames;
        for (int drawn = 0; drawn < 3; ++drawn)
            QVERIFY(waitUntilDrawn(screen()));
        QCOMPARE(game().frames, frames);
        pressKey(Qt::Key_Return);
        QTRY_VERIFY(!game().paused && game().frames > frames + 2);
    }

    void aClickBesideThePauseCardLeavesItTheKeys() {
        screen().pause();
        QTest::mouseClick(screen().windowHandle(), Qt::LeftButton, {}, {30, 400});
        pressKey(Qt::Key_Return);
        QTRY_COMPARE(screen().phase(), Phase::Running);
    }

    void losingTheFocusPauses() {
        QWidget other;
        QVERIFY(showWindow(other));
        QTRY_COMPARE(screen().phase(), Phase::Paused);
    }

    void tutorialOpensByItsButtonAndClosesAnywhere() {
        QVERIFY(clickButton(*screen().view(), "tutorialButton"));
        QVERIFY(game().paused);
        QTest::mouseClick(screen().windowHandle(), Qt::LeftButton, {}, screen().rect().center());
        QCOMPARE(screen().phase(), Phase::Running);
    }

    void buttonsAnswerAFinger() {
        auto* button = screen().view()->findChild<QWidget*>("pauseButton");
        tap(screen().view(), button->mapTo(screen().view(), button->rect().center()));
        QTRY_COMPARE(screen().phase(), Phase::Paused);
    }

    void pointersArriveInViewUnits() {
        QTest::mouseClick(screen().view(), Qt::LeftButton, {}, {200, 300});
        QCOMPARE(game().lastPointer->position, QPointF(100, 150));
        tap(screen().view(), {400, 500});
        QVERIFY(game().lastPointer->touch);
        QCOMPARE(game().lastPointer->position, QPointF(200, 250));
    }

    void endingRecordsTheScoreOnceAndRRestarts() {
        const QSignalSpy finished(&screen(), &GameScreen::runFinished);
        for (const auto key : {Qt::Key_Space, Qt::Key_Space, Qt::Key_E, Qt::Key_Space})
            pressKey(key);
        QCOMPARE(screen().phase(), Phase::Ended);
        QCOMPARE(m_rig->scores.scores({"counting"}).best, 2.0);
        QCOMPARE(screen().findChild<QWidget*>("endCard")->findChild<QLabel*>()->textFormat(), Qt::PlainText);
        pressKey(Qt::Key_R);
        QCOMPARE(game().score, 0);
        QCOMPARE(finished.size(), 1);
    }

    void keysStillBeingHammeredDoNotAnswerTheEndCard() {
        pressKey(Qt::Key_E);
        // The sleep is the pace of the typing. No events are handled, so a slower pace changes nothing.
        for (int press = 0; press < 5; ++press) {
            QTest::qSleep(300);
            QKeyEvent space(QEvent::KeyPress, Qt::Key_Space, {});
            QCoreApplication::sendEvent(&screen(), &space);
        }
        QCoreApplication::processEvents();
        QVERIFY(screen().hasFocus());
        QTRY_VERIFY(screen().findChild<QWidget*>("endCard")->hasFocus());
    }

    void swipeDownRestartsAfterTheEnd() {
        pressKey(Qt::Key_E);
        swipe(screen().childAt(50, 50), {50, 50}, {50, 150});
        QCOMPARE(screen().phase(), Phase::Running);
    }

    void inATestEscapeLeavesAndNothingIsScored() {
        play(GameScreen::Mode::Test);
        const QSignalSpy left(&screen(), &GameScreen::leaveRequested);
        pressKey(Qt::Key_P);
        QCOMPARE(screen().phase(), Phase::Paused);
        pressKey(Qt::Key_P);
        pressKey(Qt::Key_Escape);
        QCOMPARE(left.size(), 1);
        pressKey(Qt::Key_E);
        QVERIFY(m_rig->scores.isEmpty());
    }
};

TRICADE_TEST_SUITE(GameScreenTest)

} // namespace tricade::test

#include "game_screen_test.moc"
