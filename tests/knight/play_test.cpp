#include "games/knight/scene/backdrop.h"
#include "games/knight/scene/knight_session.h"
#include "tests/knight/sketch.h"
#include "tests/support/gui.h"

namespace tricade::knight {

class PlayTest : public QObject {
    Q_OBJECT

    std::unique_ptr<test::GameRig> m_rig;

    GameScreen& screen() { return m_rig->screen; }
    const State& state() { return dynamic_cast<KnightSession&>(*screen().session()).state(); }
    const Knight& knight() { return state().knights[0]; }

    void play(const Sketch& sketch, int players = 1) {
        screen().play(sessionFactory({.level = loadLevel(sketch.map, "sketch.tmx", sketch.enemies),
                                      .script = {.options = {.players = players}}}));
    }

private slots:
    void init() {
        SKIP_WITHOUT_DISPLAY();
        m_rig = std::make_unique<test::GameRig>();
        QVERIFY(test::showWindow(screen()));
    }

    void cleanup() { m_rig.reset(); }

    void keysWinALevelAndTheScoreIsKept() {
        Sketch sketch({"         ", "         ", "@       E", "#########"});
        sketch.add(ThingKind::Gem, {4, 2});
        play(sketch);
        // The level's clock would have ticked by the time the music has played this much.
        QTRY_VERIFY(m_rig->audio.songTime() > fromMillis(100));
        QVERIFY(test::waitUntilDrawn(*screen().view()));
        QCOMPARE(state().tick, 0);
        QTest::keyPress(&screen(), Qt::Key_Right);
        QTRY_COMPARE(screen().phase(), GameScreen::Phase::Ended);
        QCOMPARE(m_rig->scores.scores(*screen().session()->scoreTable()).best, 1.0);
        test::pressKey(Qt::Key_R);
        QCOMPARE(state().tick, 0);
    }

    void aStallKeepsInputsInTheirOrder() {
        play(flatSketch(400));
        GameSession& session = *screen().session();
        const Instant start = steadyNow();
        const auto after = [&](int millis) { return start + std::chrono::milliseconds(millis); };
        session.key({.key = Qt::Key_Right, .time = start});
        session.key({.key = Qt::Key_Left, .time = after(1000)});
        // All but a quarter of a second is dropped, and a release from before that is still to arrive.
        session.advance(after(1020));
        session.key({.key = Qt::Key_Left, .pressed = false, .time = after(1010)});
        QCOMPARE(session.replay().inputs.last().toObject()["release"].toString(), "left");
    }

    void oneFingerRunsWhileAnotherAttacks() {
        play(flatSketch(400));
        QWidget* view = screen().view();
        const auto touch = [&] { return QTest::touchEvent(view->window(), test::touchScreen()); };
        touch().press(0, {200, 400}, view);
        touch().move(0, {250, 400}, view);
        touch().stationary(0).press(1, {900, 400}, view);
        touch().stationary(0).release(1, {900, 400}, view);
        QTRY_COMPARE(knight().swings, 1);
        QTRY_VERIFY(state().tick > 90);
        QCOMPARE(knight().velocity.x, perSecond(250));
        touch().release(0, {250, 400}, view);
        QTRY_COMPARE(knight().stance, Stance::Idle);
        QTest::mouseClick(view, Qt::LeftButton, {}, {600, 400});
        QTRY_COMPARE(knight().swings, 2);
    }

    void theSecondPlayerHasTheLeftOfTheKeyboard() {
        play(flatSketch(), 2);
        QTest::keyPress(&screen(), Qt::Key_D);
        QTRY_VERIFY(state().knights[1].feet.x > knight().feet.x + cellSide);
    }

    void aRecordedGameSimulatesTheSameAtAnyFrameRate_data() {
        QTest::addColumn<int>("frameMillis");
        QTest::newRow("as fast as it goes") << 1;
        QTest::newRow("5 a second") << 200;
    }

    void aRecordedGameSimulatesTheSameAtAnyFrameRate() {
        QFETCH(int, frameMillis);
        screen().setFrameInterval(fromMillis(frameMillis));
        screen().play(
            sessionFactory({.level = loadLevel(classicLevelPath), .script = {.options = {.seed = 9}}}));
        QTest::keyPress(&screen(), Qt::Key_Right);
        for (int count = 0; state().tick < 4 * ticksPerSecond; ++count) {
            test::pressKey(std::array{Qt::Key_Space, Qt::Key_Up, Qt::Key_Space, Qt::Key_Backslash, Qt::Key_P,
                                      Qt::Key_P}[count % 6]);
            const Ticks pressedAt = state().tick;
            QTRY_VERIFY(screen().phase() == GameScreen::Phase::Paused ||
                        state().tick > pressedAt + ticksPerSecond / 15);
            QVERIFY(count < 2000);
        }
        const Replay replay = screen().session()->replay();
        QCOMPARE(simulate(replay).result, replay.result);
        Run again(loadLevel(classicLevelPath).level, readScript(replay));
        again.advanceTo(state().tick);
        QVERIFY(again.state() == state());
    }

    void fiveLayersMoveAtATenthToAHalfOfTheGround() {
        const auto layerShifts = [](double camera) {
            DrawList list;
            list.begin(viewUnits);
            Backdrop(builtInScenery(Region::Wood)).draw(list, {camera, 0}, 0);
            QList<int> shifts;
            for (const Sprite& sprite : list.sprites()) {
                if (sprite.rasterSize.width() == 1000)
                    shifts << qRound(-sprite.placement.dx());
            }
            return shifts;
        };
        QCOMPARE(layerShifts(100), QList<int>({10, 20, 30, 40, 50}));
    }
};

TRICADE_TEST_SUITE(PlayTest)

} // namespace tricade::knight

#include "play_test.moc"
