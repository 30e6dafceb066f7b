#include "games/knight/scene/key_map.h"
#include "games/taptap/menu/song_screen.h"
#include "games/taptap/scene/session_setup.h"
#include "tests/access/window_rig.h"
#include "tests/support/catalog.h"

#include <QApplication>
#include <QComboBox>
#include <QDeadlineTimer>
#include <QTabWidget>
#include <QThread>

#define SDL_MAIN_HANDLED
#include <SDL.h>

namespace tricade::test {

/// Plugged in for as long as it lives.
class VirtualPad {
public:
    enum class Kind { Gamepad, DancePad };

    explicit VirtualPad(Kind kind = Kind::Gamepad) {
        SDL_LockJoysticks();
        m_joystick = SDL_JoystickOpen(kind == Kind::Gamepad
                                          ? SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                                                      SDL_CONTROLLER_AXIS_MAX,
                                                                      SDL_CONTROLLER_BUTTON_MAX, 0)
                                          : SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_DANCE_PAD, 0, 10, 0));
        SDL_UnlockJoysticks();
        deliver();
    }
    VirtualPad(const VirtualPad&) = delete;
    VirtualPad& operator=(const VirtualPad&) = delete;

    ~VirtualPad() {
        SDL_LockJoysticks();
        for (int device = 0; device < SDL_NumJoysticks(); ++device) {
            if (SDL_JoystickGetDeviceInstanceID(device) == SDL_JoystickInstanceID(m_joystick))
                SDL_JoystickDetachVirtual(device);
        }
        SDL_JoystickClose(m_joystick);
        SDL_UnlockJoysticks();
    }

    void set(int button, bool down) {
        SDL_JoystickSetVirtualButton(m_joystick, button, down ? 1 : 0);
        deliver();
    }

    /// Both halves are queued before the window sees either, so a slow window cannot make the button repeat.
    void click(int button) {
        SDL_JoystickSetVirtualButton(m_joystick, button, 1);
        SDL_JoystickUpdate();
        set(button, false);
    }

    void lean(int axis, Sint16 value) {
        SDL_JoystickSetVirtualAxis(m_joystick, axis, value);
        deliver();
    }

private:
    /// The window's thread for pads takes events in order, so it has passed on all that came before a marker.
    static void deliver() {
        SDL_JoystickUpdate();
        SDL_Event marker{.type = SDL_USEREVENT};
        QCOMPARE(SDL_PushEvent(&marker), 1);
        for (const QDeadlineTimer deadline(patienceMillis); SDL_HasEvent(SDL_USEREVENT);
             QThread::yieldCurrentThread())
            QVERIFY2(!deadline.hasExpired(), "Nothing reads the pads");
        QCoreApplication::processEvents();
    }

    SDL_Joystick* m_joystick;
};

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
        pad.lean(SDL_CONTROLLER_AXIS_LEFTX, 9'000);
        QCOMPARE(m_window->presses(), "");
        pad.lean(SDL_CONTROLLER_AXIS_LEFTX, 30'000);
        pad.click(SDL_CONTROLLER_BUTTON_A);
        pad.click(SDL_CONTROLLER_BUTTON_X);
        QTRY_COMPARE(m_window->presses(), "right jump attack");
        pad.lean(SDL_CONTROLLER_AXIS_LEFTX, 0);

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
        VirtualPad pad(VirtualPad::Kind::DancePad);
        pad.click(right);
        pad.click(start);
        QTRY_VERIFY(m_window->page() != "home");
        auto* songs = qobject_cast<taptap::SongScreen*>(m_window->currentWidget());
        QVERIFY(songs);
        QTRY_VERIFY(!songs->library().isScanning());
        pad.click(down);
        pad.click(start);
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
        QCOMPARE(knight::bindings(m_window->settings()).buttonNames(0), "LB");
        QCOMPARE(knight::bindings(m_window->settings()).keyNames(0), "←");
        QCOMPARE(knight::bindings(m_window->settings()).buttonNames(0, 1), "D-pad ←");
        knight::bindings(m_window->settings()).restoreDefaults();
    }
};

TRICADE_TEST_SUITE(PadsTest)

} // namespace tricade::test

#include "pads_test.moc"
