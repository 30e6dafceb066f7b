#include "games/core/files.h"
#include "games/taptap/menu/song_screen.h"
#include "games/taptap/scene/controls.h"
#include "games/taptap/scene/session.h"
#include "tests/access/virtual_pad.h"
#include "tests/access/window_rig.h"
#include "tests/support/catalog.h"
#include "tests/taptap/fixtures.h"

#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QTabWidget>
#include <QTemporaryDir>
#include <QTreeWidget>

namespace tricade::test {
namespace {

// An axis of 0 to 255, as SDL scales it: 257 a step, from -32768.
constexpr Sint16 axisAt0 = -32768;
constexpr Sint16 axisAt127 = -129;
constexpr Sint16 axisAt128 = 128;
constexpr Sint16 axisAt255 = 32767;

// The mappings are those that SDL 2.26 has for these ids.
/// Buttons 0 to 3 are left, down, up and right; 8 is Select and 9 is Start.
constexpr PadMake cheapMat{.name = "USB Gamepad",
                           .vendor = 0x0079,
                           .product = 0x0011,
                           .buttons = 10,
                           .axes = 2,
                           .mapping = "a:b2,b:b1,x:b3,y:b0,back:b8,start:b9,leftshoulder:b4,rightshoulder:b5,"
                                      "dpleft:-a0,dpright:+a0,dpup:-a1,dpdown:+a1,",
                           .axesRestAt = axisAt127};
/// Buttons 12 to 15 are up, right, down and left, as in StepMania's table for the EMS USB2.
constexpr PadMake ps2Adapter{
    .name = "Twin <b>USB</b> & Joystick",
    .vendor = 0x0810,
    .product = 0x0001,
    .buttons = 16,
    .axes = 4,
    .hats = 2,
    .mapping = "a:b2,b:b1,x:b3,y:b0,back:b8,start:b9,leftshoulder:b6,rightshoulder:b7,"
               "lefttrigger:b4,righttrigger:b5,leftstick:b10,rightstick:b11,leftx:a0,lefty:a1,"
               "rightx:a3,righty:a2,dpup:h0.1,dpright:h0.2,dpdown:h0.4,dpleft:h0.8,",
    .axesRestAt = axisAt127};

} // namespace

class MatsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<WindowRig> m_window;

    void play(int game) {
        m_window->play([game] { return catalog().games()[game].play({}); });
    }

    static QDialog* setupDialog() {
        QWidget* modal = QApplication::activeModalWidget();
        return modal && modal->objectName() == "padSetup" ? qobject_cast<QDialog*>(modal) : nullptr;
    }

    static QString shown(const char* label) {
        return setupDialog() ? setupDialog()->findChild<QLabel*>(label)->text() : QString();
    }

    /// With no window manager, nothing hands the keyboard over.
    [[nodiscard]] static bool activate(QWidget& window) {
        window.activateWindow();
        return QTest::qWaitFor([&] { return QApplication::activeWindow() == &window; }, patienceMillis);
    }

    [[nodiscard]] bool isOffered() {
        return QTest::qWaitFor([] { return setupDialog() != nullptr; }, patienceMillis) &&
               QTest::qWaitForWindowExposed(setupDialog(), patienceMillis) && activate(*setupDialog());
    }

    [[nodiscard]] bool isOver() { return !setupDialog() && activate(*m_window); }

    [[nodiscard]] bool startAgain() {
        m_window = std::make_unique<WindowRig>();
        return m_window->showAt({1280, 720});
    }

    void inControls(const QString& set, const std::function<void(QDialog&)>& act) {
        whenDialogOpens([&](QDialog& settings) {
            settings.findChild<QTabWidget*>()->setCurrentIndex(1);
            settings.findChild<QComboBox*>("controlSet")->setCurrentText(set);
            act(settings);
            settings.accept();
        });
        m_window->showSettings();
        QVERIFY(activate(*m_window));
    }

    static void rebind(QDialog& settings, int row, const std::function<void()>& press) {
        auto* list = settings.findChild<QTreeWidget*>();
        list->setCurrentItem(list->topLevelItem(row));
        whenAskedForAPress([&](QDialog& dialog) {
            QVERIFY(activate(dialog));
            press();
        });
        QVERIFY(clickButton(settings, "replaceBinding"));
    }

    static void stepOnAxisArrows(VirtualPad& mat) {
        mat.lean(0, {axisAt0, axisAt127});
        mat.lean(1, {axisAt255, axisAt127, axisAt0, axisAt127});
        mat.lean(0, {axisAt255, axisAt127});
    }

private slots:
    void initTestCase() {
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        QCOMPARE(SDL_Init(SDL_INIT_GAMECONTROLLER), 0);
    }

    void init() {
        SKIP_WITHOUT_DISPLAY();
        QSettings().clear();
        QVERIFY(startAgain());
    }

    void cleanup() { m_window.reset(); }

    void theCheapMatIsSetUpAndPlayedWithFeetAlone() {
        constexpr int left = 0;
        constexpr int down = 1;
        constexpr int up = 2;
        constexpr int right = 3;
        constexpr int select = 8;
        constexpr int start = 9;
        VirtualPad mat(cheapMat);
        QVERIFY(isOffered());
        mat.click({left, down, up, right, start, select});
        QCOMPARE(shown("prompt"), "The pad is set up");
        QCOMPARE(shown("warning"), "");
        mat.click(up);
        QVERIFY(isOver());
        QCOMPARE(m_window->page(), "home");

        mat.click({right, start});
        QTRY_VERIFY(m_window->page() != "home");
        QTRY_VERIFY(!qobject_cast<taptap::SongScreen*>(m_window->currentWidget())->library().isScanning());
        // The first closes the pack.
        mat.click({select, select});
        QTRY_COMPARE(m_window->page(), "home");
        mat.click(start);
        QTRY_VERIFY(qobject_cast<taptap::SongScreen*>(m_window->currentWidget()));
        QTRY_VERIFY(!qobject_cast<taptap::SongScreen*>(m_window->currentWidget())->library().isScanning());
        mat.click({down, start, start});
        QTRY_VERIFY(m_window->isRunning());

        // What SDL takes for the D-pad is no arrow of this mat.
        mat.lean(1, {axisAt255, axisAt127});
        mat.click({left, down, up, right});
        QCOMPARE(m_window->presses(), "left down up right");
        mat.click(start);
        QCOMPARE(m_window->gameScreen().phase(), GameScreen::Phase::Paused);
    }

    void aMatGoesThroughAPackOptionsASongAndResultsToTheNext() {
        constexpr int down = 1;
        constexpr int up = 2;
        constexpr int right = 3;
        constexpr int select = 8;
        constexpr int start = 9;
        const QTemporaryDir folder;
        for (const QByteArray title : {"First", "Second"})
            writeFile(folder.filePath("Pack/" + title + "/a.sm"),
                      taptap::test::smText("#TITLE:" + title + ";#BPMS:0=240;", "1000"));
        taptap::Library::setUserFolders(m_window->settings(), {folder.path()});
        VirtualPad mat(cheapMat);
        QVERIFY(isOffered());
        mat.click({0, down, up, right, start, select, up});
        QVERIFY(isOver());
        mat.click({right, start});
        QTRY_COMPARE(m_window->page(), "songScreen");
        auto* screen = qobject_cast<taptap::SongScreen*>(m_window->currentWidget());
        QTRY_VERIFY(!screen->library().isScanning());
        // Out of our pack and into the next.
        mat.click({select, down, start, down});
        QCOMPARE(screen->choices().song()->title, "First");
        // Down to the tabs, across to Game, down to Turn, and back up to Play.
        mat.click({start, down, right, right, right, down, down, right, up, up, up, start});
        QTRY_VERIFY(m_window->isRunning());
        QCOMPARE(m_window->session().replay().setup.options["mirror"], true);
        QTRY_COMPARE(m_window->gameScreen().phase(), GameScreen::Phase::Ended);
        QTRY_VERIFY(QApplication::focusWidget() &&
                    QApplication::focusWidget()->property("text") == "Next Song");

        mat.click(start);
        QTRY_COMPARE(m_window->page(), "songScreen");
        QCOMPARE(screen->choices().song()->title, "Second");
        mat.click({start, start});
        QTRY_VERIFY(m_window->isRunning());
        QCOMPARE(m_window->session().replay().setup.content, folder.filePath("Pack/Second/a.sm"));
    }

    void twoMatsPlayADouble() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("a.sm"), taptap::test::doubleText("#BPMS:0=60;", "0 , 0 , 0 , 10000001"));
        VirtualPad first(cheapMat);
        VirtualPad second(cheapMat);
        QVERIFY(isOffered());
        first.click({0, 1, 2, 3, 9, 8, 0});
        QVERIFY(isOver());
        m_window->playFile(folder.filePath("a.sm"));
        first.click({0, 3});
        second.click({0, 3});
        QStringList lanes;
        for (const taptap::LaneEvent& input :
             dynamic_cast<taptap::Session&>(m_window->session()).match().inputs())
            lanes << (input.pressed ? nameOf(taptap::laneNames, input.button) : QString());
        QCOMPARE(lanes.join(' ').simplified(), "left right left2 right2");
    }

    void eachModelKeepsItsSetupAndTwoMatsAreTwoPlayers() {
        {
            VirtualPad first(cheapMat);
            VirtualPad second(ps2Adapter);
            QVERIFY(isOffered());
            // Taken for B, which would close the dialog.
            second.click(1);
            first.click({0, 1, 2, 3, 9, 8, 0});
            QVERIFY(setupDialog() || activate(*m_window));
            QVERIFY(isOffered());
            QCOMPARE(shown("padName"), ps2Adapter.name);
            QCOMPARE(setupDialog()->findChild<QLabel*>("padName")->textFormat(), Qt::PlainText);
            // The adapter reports the left arrow on its hat as well.
            second.tilt(0, {SDL_HAT_LEFT});
            second.set(15, true);
            second.tilt(0, {SDL_HAT_CENTERED});
            second.set(15, false);
            second.click({14, 12, 13, 9, 8, 12});
            QVERIFY(isOver());
        }
        m_window.reset();
        QVERIFY(startAgain());
        VirtualPad first(ps2Adapter);
        VirtualPad second(cheapMat);
        QVERIFY(!setupDialog());
        taptap::SessionSetup duet = taptap::loadSetup(GameSetup{":/builtin/songs/Leaf Fall/Leaf Fall.ssc"});
        duet.options.chart = duet.options.secondChart = 0;
        m_window->play([&] { return taptap::sessionFactory(duet); });
        // Its corners are what SDL calls A and B, which work lanes on a gamepad.
        first.click({2, 1, 15, 14, 12, 13});
        second.click({0, 1, 2, 3});
        QCOMPARE(m_window->presses(), "left down up right left2 down2 up2 right2");

        taptap::bindings(m_window->settings()).restoreDefaults();
        first.click({2, 15});
        QCOMPARE(m_window->presses().section(' ', 8), "left");
    }

    void twoLikeMatsAreSetUpOnceFromEither() {
        VirtualPad first(cheapMat);
        VirtualPad second(cheapMat);
        QVERIFY(isOffered());
        second.click(0);
        first.click(3);
        second.click({1, 2, 3, 9, 8, 0});
        QVERIFY(isOver());
        play(0);
        first.click({0, 1, 2, 3});
        QCOMPARE(m_window->presses(), "left down up right");
    }

    void oppositeArrowsWorkWhereAnAxisHasAValueForBoth() {
        VirtualPad mat(ps2Adapter);
        QVERIFY(isOffered());
        stepOnAxisArrows(mat);
        QCOMPARE(shown("prompt"), "Stand on left and right together");
        mat.lean(0, {axisAt0, axisAt128, axisAt255, axisAt127});
        mat.lean(1, {axisAt128, axisAt127});
        mat.click({9, 8});
        QCOMPARE(shown("warning"), "");
        mat.click(9);
        QVERIFY(isOver());

        play(0);
        mat.lean(0, {axisAt0, axisAt128, axisAt255, axisAt127});
        mat.lean(1, {axisAt128, axisAt127});
        QStringList events;
        const QJsonArray inputs = m_window->session().replay().inputs;
        for (const auto& value : inputs) {
            const QJsonObject input = value.toObject();
            events << (input.contains("press") ? '+' + input["press"].toString()
                                               : '-' + input["release"].toString());
        }
        QCOMPARE(events.join(' '), "+left +right -left -right +up +down -up -down");
    }

    void aMatThatCannotReportOppositesIsToldSo() {
        VirtualPad mat(ps2Adapter);
        QVERIFY(isOffered());
        stepOnAxisArrows(mat);
        // The later foot wins, and then the two cancel out.
        mat.lean(0, {axisAt0, axisAt255, axisAt127});
        QCOMPARE(shown("prompt"), "Stand on left and right together");
        mat.lean(1, {axisAt0, axisAt127});
        VERIFY_CONTAINS(shown("warning"), "cannot report left and right together");
        mat.lean(0, {axisAt0, axisAt127});
        // Start and Select are skipped too.
        mat.lean(0, {axisAt0, axisAt127, axisAt0, axisAt127});
        QCOMPARE(shown("prompt"), "The pad is set up");
        VERIFY_CONTAINS(shown("warning"), "cannot report opposite arrows together");
        mat.lean(0, {axisAt0, axisAt127});
        QVERIFY(isOver());
        play(0);
        mat.lean(0, {axisAt128, axisAt255, axisAt127});
        QCOMPARE(m_window->presses(), "right");
    }

    void aSticksWayBackIsNotTakenForBothArrows() {
        VirtualPad pad(ps2Adapter);
        QVERIFY(isOffered());
        pad.lean(0, {-9000, axisAt0, -7000, 0});
        pad.lean(1, {axisAt255, 0, axisAt0, 0});
        pad.lean(0, {9000, axisAt255, 6000, 0});
        pad.lean(0, {-9000, axisAt0, -5000, 0});
        QCOMPARE(shown("prompt"), "Stand on left and right together");
    }

    void aGamepadThatGoesThroughItKeepsItsButtons() {
        VirtualPad pad(ps2Adapter);
        QVERIFY(isOffered());
        pad.tilt(0, {SDL_HAT_LEFT, 0, SDL_HAT_DOWN, 0, SDL_HAT_UP, 0, SDL_HAT_RIGHT, 0});
        pad.tilt(0, {SDL_HAT_LEFT | SDL_HAT_RIGHT, 0, SDL_HAT_LEFT, 0});
        // A for Start and B for Select.
        pad.click({2, 1});
        VERIFY_CONTAINS(shown("warning"), "cannot report up and down together");
        pad.click(2);
        QVERIFY(isOver());
        play(1);
        pad.lean(0, {axisAt255, axisAt127});
        pad.click({2, 3, 1});
        // A slow frame can change the order of presses that are so close together.
        QStringList presses = m_window->presses().split(' ');
        presses.sort();
        QCOMPARE(presses.join(' '), "attack dash jump right");
    }

    void aWrongStepCanBePutRightWithTheFeet() {
        VirtualPad mat(cheapMat);
        QVERIFY(isOffered());
        mat.click({3, 3});
        QCOMPARE(shown("prompt"), "Step on the down arrow");
        VERIFY_CONTAINS(shown("warning"), "taken already");
        mat.click({1, 2, 0, 9, 8, 8});
        QCOMPARE(shown("prompt"), "Step on the left arrow");
        mat.click({0, 1, 2, 3, 9, 8, 0});
        QVERIFY(isOver());
        play(0);
        mat.click(0);
        QCOMPARE(m_window->presses(), "left");
    }

    void theOfferWaitsUntilTheSongIsLeft() {
        play(0);
        VirtualPad mat(cheapMat);
        QVERIFY(m_window->isRunning() && !setupDialog());
        m_window->gameScreen().pause();
        // Another pad makes the window think about its offers at once.
        const VirtualPad gamepad;
        QVERIFY(!setupDialog());
        m_window->showHome();
        QVERIFY(isOffered());
    }

    void unpluggingDeclinesNothing() {
        {
            VirtualPad mat(cheapMat);
            QVERIFY(isOffered());
            mat.click(0);
        }
        QVERIFY(isOver());
        const VirtualPad mat(cheapMat);
        QVERIFY(isOffered());
    }

    void aDeclinedOfferIsNotRepeatedButIsInTheSettings() {
        {
            VirtualPad mat(cheapMat);
            QVERIFY(isOffered());
            mat.click(9);
            QVERIFY(isOver());
            QCOMPARE(m_window->page(), "home");
        }
        VirtualPad mat(cheapMat);
        QVERIFY(!setupDialog());
        inControls("Tap-Tap Revolution · Player 1", [&](QDialog& settings) {
            QVERIFY(clickButton(settings, "setUpPad"));
            QVERIFY(isOffered());
            mat.click({0, 1, 2, 3, 9, 8, 0});
            QCOMPARE(settings.findChild<QTreeWidget*>()->topLevelItem(0)->text(2), "D-pad ←");
        });
        play(0);
        mat.click({0, 1, 2, 3});
        QCOMPARE(m_window->presses(), "left down up right");
    }

    void theSetupIsDescribedAndTakesTheKeyboard() {
        VirtualPad mat(cheapMat);
        QVERIFY(isOffered());
        VERIFY_CONTAINS(setupDialog()->accessibleDescription(), "Step on the left arrow");
        mat.click({0, 1, 2, 3});
        VERIFY_CONTAINS(setupDialog()->accessibleDescription(), "Step on Start");
        for (int tabs = 0; tabs < 3 && QApplication::focusWidget()->objectName() != "skip"; ++tabs)
            pressKey(Qt::Key_Tab);
        pressKey(Qt::Key_Space);
        QCOMPARE(shown("prompt"), "Step on Select or Back");
        pressKey(Qt::Key_Escape);
        QVERIFY(isOver());
    }

    void theMatsBindingsFromVersion1WorkWithAndWithoutASetup() {
        // Its owner had bound the lanes to what SDL takes the arrows for: Y, B, A and X.
        QSettings().clear();
        for (const auto& [lane, stored] :
             {std::pair{"left", "pad:7"}, {"down", "pad:5"}, {"up", "pad:4"}, {"right", "pad:6"}})
            QSettings().setValue(QString("controls/taptap/1/") + lane, stored);
        m_window.reset();
        QVERIFY(startAgain());
        play(0);
        VirtualPad mat(cheapMat);
        mat.click({0, 1, 2, 3});
        QCOMPARE(m_window->presses(), "left down up right");
        m_window->showHome();
        QVERIFY(isOffered());
        mat.click({0, 1, 2, 3, 9, 8, 0});
        QVERIFY(isOver());
        play(0);
        mat.click({0, 1, 2, 3});
        QCOMPARE(m_window->presses(), "left down up right");
    }

    void anyButtonHatOrAxisIsBoundForItsPadAlone() {
        {
            VirtualPad adapter(ps2Adapter);
            QVERIFY(isOffered());
            pressKey(Qt::Key_Escape);
            inControls("Tap-Tap Revolution · Player 1", [&](QDialog& settings) {
                rebind(settings, 0, [&] { adapter.click(15); });
                rebind(settings, 1, [&] { adapter.tilt(1, {SDL_HAT_DOWN, 0}); });
                rebind(settings, 2, [&] { adapter.lean(3, {axisAt0, axisAt127}); });
                rebind(settings, 3, [&] { adapter.click(2); });
                QStringList names;
                for (int row = 0; row < 4; ++row)
                    names << settings.findChild<QTreeWidget*>()->topLevelItem(row)->text(2);
                QCOMPARE(names, QStringList({"Button 16", "Hat 2 ↓", "Axis 4 −", "A"}));
            });
        }
        m_window.reset();
        QVERIFY(startAgain());
        // It is now the second pad, and still has them.
        VirtualPad gamepad;
        VirtualPad adapter(ps2Adapter);
        play(0);
        adapter.click(15);
        adapter.tilt(1, {SDL_HAT_DOWN, 0});
        adapter.lean(3, {axisAt0, axisAt127});
        adapter.click(2);
        gamepad.click(SDL_CONTROLLER_BUTTON_A);
        QCOMPARE(m_window->presses(), "left down up right down");
    }
};

TRICADE_TEST_SUITE(MatsTest)

} // namespace tricade::test

#include "mats_test.moc"
