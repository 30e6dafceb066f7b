#include "games/knight/scene/key_map.h"
#include "games/taptap/menu/song_screen.h"

#include "games/taptap/scene/session_setup.h"
#include "tests/access/virtual_pad.h"
#include "tests/access/window_rig.h"
#include "tests/support/catalog.h"

#include <QApplication>
#include <QComboBox>
#include <QTabWidget>

namespace tricade::test {

class PadsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<WindowRig> m_window;

    void play(int game) {
        m_window->play([game] { return catalog().games()[game].play({}); });
    }

private slots:
    void initTestCase() {
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        QCOMPARE(SDL_Init(SDL_INIT_GAMECONTROLLER), 0);
    }

    void init() {
        SKIP_WITHOUT_DISPLAY();
        m_window = std::make_unique<WindowRig>();
        QVERIFY(m_window->showAt({1280, 720}));
    }

    void cleanup() { m_window.reset(); }

    void aPadGoesFromHomeIntoAGameAndBack() {
        VirtualPad pad;
        for (int step = 0; step < 3; ++step)
            pad.click(SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
        pad.click(SDL_CONTROLLER_BUTTON_A);
        QTRY_VERIFY(m_window->isRunning());
        QCOMPARE(m_window->session().replay().game, "knight");
        pad.lean(SDL_CONTROLLER_AXIS_LEFTX, {9'000});
        QCOMPARE(m_window->presses(), "");
        pad.lean(SDL_CONTROLLER_AXIS_LEFTX, {30'000});
        pad.click(SDL_CONTROLLER_BUTTON_A);
        pad.click(SDL_CONTROLLER_BUTTON_X);
        QTRY_COMPARE(m_window->presses(), "right jump attack");
        pad.lean(SDL_CONTROLLER_AXIS_LEFTX, {0});

        pad.click(SDL_CONTROLLER_BUTTON_START);
        QTRY_COMPARE(m_window->gameScreen().phase(), GameScreen::Phase::Paused);
        pad.click(SDL_CONTROLLER_BUTTON_START);
        QTRY_VERIFY(m_window->isRunning());
        pad.click(SDL_CONTROLLER_BUTTON_START);
        QTRY_COMPARE(m_window->gameScreen().phase(), GameScreen::Phase::Paused);
        for (int step = 0; step < 20 && QApplication::focusWidget()->objectName() != "leave"; ++step) {
            const QWidget* before = QApplication::focusWidget();
            pad.click(SDL_CONTROLLER_BUTTON_DPAD_DOWN);
            QTRY_VERIFY(QApplication::focusWidget() != before);
        }
        pad.click(SDL_CONTROLLER_BUTTON_A);
        QTRY_COMPARE(m_window->page(), "home");
    }

    void aDancePadChoosesASongAndTakesJumps() {
        constexpr int left = 0;
        constexpr int down = 1;
        constexpr int right = 3;
        constexpr int start = 9;
        VirtualPad pad(plainMat);
        // It works as it is, so Start declines its set-up.
        QTRY_VERIFY(QApplication::activeModalWidget());
        pad.click(start);
        m_window->activateWindow();
        QTRY_COMPARE(QApplication::activeWindow(), m_window.get());
        pad.click(right);
        pad.click(start);
        QTRY_VERIFY(m_window->page() != "home");
        auto* songs = qobject_cast<taptap::SongScreen*>(m_window->currentWidget());
        QVERIFY(songs);
        QTRY_VERIFY(!songs->library().isScanning());
        // The second Start is for Play, at the head of the options.
        pad.click({down, start, start});
        QTRY_VERIFY(m_window->isRunning());
        QVERIFY(!m_window->session().replay().setup.content.contains("Leaf Fall"));

        pad.set(left, true);
        pad.set(right, true);
        QTRY_COMPARE(m_window->presses(), "left right");
    }

    void twoPadsAreTwoPlayers() {
        taptap::SessionSetup duet = taptap::loadSetup(GameSetup{":/builtin/songs/Leaf Fall/Leaf Fall.ssc"});
        duet.options.chart = duet.options.secondChart = 0;
        m_window->play([&] { return taptap::sessionFactory(duet); });
        VirtualPad first;
        VirtualPad second;
        second.click(SDL_CONTROLLER_BUTTON_DPAD_UP);
        first.click(SDL_CONTROLLER_BUTTON_B);
        QTRY_COMPARE(m_window->presses(), "up2 right");
    }

    void aPadMovesAndUndoesInInterloper() {
        play(2);
        VirtualPad pad;
        pad.click(SDL_CONTROLLER_BUTTON_A);
        QTRY_COMPARE(m_window->session().replay().inputs.size(), 1);
        pad.click(SDL_CONTROLLER_BUTTON_B);
        QTRY_COMPARE(m_window->session().replay().inputs.size(), 0);
    }

    void unpluggingLetsGoAndPauses() {
        play(1);
        VirtualPad().set(SDL_CONTROLLER_BUTTON_DPAD_LEFT, true);
        QTRY_COMPARE(m_window->gameScreen().phase(), GameScreen::Phase::Paused);
        QCOMPARE(m_window->session().replay().inputs.last()["release"].toString(), "left");
    }

    void aButtonIsReboundInTheSettings() {
        VirtualPad pad;
        whenDialogOpens([&](QDialog& settings) {
            settings.findChild<QTabWidget*>()->setCurrentIndex(1);
            settings.findChild<QComboBox*>("controlSet")->setCurrentText("Knight's Run · Player 1");
            whenAskedForAPress([&](QDialog& press) {
                press.activateWindow();
                // Not qWaitForWindowActive, for which a dialog is active as soon as its parent is.
                QTRY_COMPARE(QApplication::activeWindow(), &press);
                pad.click(SDL_CONTROLLER_BUTTON_LEFTSHOULDER);
            });
            QVERIFY(clickButton(settings, "replaceBinding"));
            settings.accept();
        });
        m_window->showSettings();
        QCOMPARE(knight::bindings(m_window->settings()).buttonNames(0, 0, pad.model()), "LB");
        QCOMPARE(knight::bindings(m_window->settings()).keyNames(0), "←");
        QCOMPARE(knight::bindings(m_window->settings()).buttonNames(0, 1), "D-pad ←");
        knight::bindings(m_window->settings()).restoreDefaults();
    }
};

TRICADE_TEST_SUITE(PadsTest)

} // namespace tricade::test

#include "pads_test.moc"
