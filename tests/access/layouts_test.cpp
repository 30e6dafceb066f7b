#include "games/engine/controls/key_upgrade.h"
#include "games/engine/controls/known_pads.h"
#include "games/engine/platform/keyboard.h"
#include "games/interloper/scene/controls.h"
#include "games/knight/scene/key_map.h"
#include "games/taptap/scene/controls.h"
#include "tests/access/real_keyboard.h"
#include "tests/access/window_rig.h"
#include "tests/support/catalog.h"

#include <QApplication>
#include <QLabel>
#include <QTabWidget>
#include <QTreeWidget>

namespace tricade::test {

/// The letters that are expected are those of xkeyboard-config's symbols/fr, ru, de, tr and us.
class LayoutsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<WindowRig> m_window;

    [[nodiscard]] bool openWindow(const QString& layouts) {
        if (!setLayout(layouts))
            return false;
        m_window = std::make_unique<WindowRig>();
        return m_window->showAt({1280, 720});
    }

    void play(int game) {
        m_window->play([game] { return catalog().games()[game].play({.seed = 1}); });
    }

    static void loadSettings(const QString& fixture) {
        const QSettings source(sourcePath("tests/fixtures/settings/" + fixture), QSettings::IniFormat);
        for (const QString& key : source.allKeys())
            QSettings().setValue(key, source.value(key));
    }

    static std::vector<Trigger> keysOfButton(UserSettings& settings, interloper::Button button) {
        return interloper::bindings(settings).keys(static_cast<int>(button));
    }

    static std::vector<Trigger> list(std::initializer_list<Trigger> triggers) { return triggers; }

private slots:
    void init() {
        SKIP_WITHOUT_DISPLAY();
        QSettings().clear();
    }

    void cleanup() {
        m_window.reset();
        if (!qEnvironmentVariableIsEmpty("DISPLAY"))
            QVERIFY(setLayout("us"));
    }

    void theLanesStayInPlaceAndShowTheLocalLetters_data() {
        QTest::addColumn<QString>("layout");
        QTest::addColumn<QString>("names");
        QTest::newRow("US") << "us"
                            << "A S W D  ·  D F J K";
        QTest::newRow("AZERTY") << "fr"
                                << "Q S Z D  ·  D F J K";
        QTest::newRow("Russian") << "ru"
                                 << "Ф Ы Ц В  ·  В А О Л";
        QTest::newRow("Dvorak") << "us(dvorak)"
                                << "A O , E  ·  E U H T";
    }

    void theLanesStayInPlaceAndShowTheLocalLetters() {
        QFETCH(const QString, layout);
        QFETCH(const QString, names);
        QVERIFY(openWindow(layout));
        play(0);
        strike({XKey::Q, XKey::Z, XKey::A, XKey::S, XKey::W, XKey::D});
        QTRY_COMPARE(m_window->presses(), "left down up right");
        const Tutorial tutorial = m_window->session().tutorial();
        VERIFY_CONTAINS(tutorial.controls.front().term, names);
    }

    void awkwardKeysHaveTheirOwnLabels() {
        const auto labelIn = [](const char* layout, KeyPlace place) {
            return setLayout(layout) ? systemKeyboardLayout()->labelAt(place) : QString();
        };
        QCOMPARE(labelIn("fr", KeyPlace::Digit2), "2");
        QCOMPARE(labelIn("fr", KeyPlace::LeftBracket), "^");
        QCOMPARE(labelIn("fr", KeyPlace::Apostrophe), "ù");
        QCOMPARE(labelIn("de", KeyPlace::Minus), "ß");
        QCOMPARE(labelIn("de", KeyPlace::Backslash), "#");
        QCOMPARE(labelIn("tr", KeyPlace::Apostrophe), "İ");
    }

    void aSwitchOfLayoutRenamesTheKeysAndMovesNone() {
        QVERIFY(openWindow("us,ru"));
        play(0);
        // Held through the switch, it comes up as another letter than it went down as.
        setKey(XKey::A, true);
        strike({XKey::CapsLock});
        setKey(XKey::A, false);
        strike({XKey::S});
        QTRY_COMPARE(m_window->presses(), "left down");
        QCOMPARE(m_window->session().replay().inputs.at(1)["release"].toString(), "left");

        m_window->gameScreen().showTutorial();
        const auto card = [&] {
            return m_window->findChildren<QFrame*>("tutorialCard").last()->accessibleDescription();
        };
        QTRY_VERIFY(card().contains("Ф Ы Ц В"));
        QVERIFY(setLayout("fr"));
        QTRY_VERIFY(card().contains("Q S Z D"));
    }

    void theSettingsBindAPlaceAndFollowTheLayout() {
        QVERIFY(openWindow("ru"));
        whenDialogOpens([&](QDialog& settings) {
            const auto close = qScopeGuard([&] { settings.accept(); });
            settings.findChild<QTabWidget*>()->setCurrentIndex(1);
            const QTreeWidgetItem* left = settings.findChild<QTreeWidget*>()->topLevelItem(0);
            QCOMPARE(left->text(1), "Ф, В");
            whenAskedForAPress([&](QDialog& press) {
                press.activateWindow();
                QTRY_COMPARE(QApplication::activeWindow(), &press);
                strike({XKey::Q});
            });
            QVERIFY(clickButton(settings, "replaceBinding"));
            QCOMPARE(left->text(1), "Й");
            QVERIFY(setLayout("fr"));
            QTRY_COMPARE(left->text(1), "A");
        });
        m_window->showSettings();
        UserSettings nextStart;
        QCOMPARE(taptap::bindings(nextStart).keys(0), list({KeyPlace::Q}));
    }

    void undoGoesByItsLetter_data() {
        QTest::addColumn<QString>("layout");
        QTest::addColumn<XKey>("key");
        QTest::newRow("AZERTY") << "fr" << XKey::W;
        QTest::newRow("Russian") << "ru" << XKey::Z;
    }

    void undoGoesByItsLetter() {
        QFETCH(const QString, layout);
        QFETCH(const XKey, key);
        QVERIFY(openWindow(layout));
        play(2);
        strike({XKey::Z});
        QTRY_COMPARE(m_window->session().replay().inputs.size(), 1);
        setKey(XKey::Control, true);
        strike({key});
        setKey(XKey::Control, false);
        QTRY_COMPARE(m_window->session().replay().inputs.size(), 0);
    }

    void theHomeScreensKeysWorkInAnyLayout() {
        QVERIFY(openWindow("fr"));
        strike({XKey::Digit2});
        QTRY_VERIFY(m_window->isRunning());
        QCOMPARE(m_window->session().replay().game, "knight");
        m_window.reset();
        QVERIFY(openWindow("ru"));
        strike({XKey::E});
        QTRY_VERIFY(m_window->currentWidget()->inherits("tricade::Workspace"));
    }

    void keysChosenOnAzertyInVersion1StayUnderTheFingers() {
        loadSettings("1-azerty.conf");
        QVERIFY(openWindow("fr"));
        play(0);
        strike({XKey::Q, XKey::Z, XKey::A, XKey::S, XKey::W, XKey::D});
        QTRY_COMPARE(m_window->presses(), "left down up right");
        play(1);
        strike({XKey::NumLock, XKey::Pad4, XKey::NumLock});
        QTRY_COMPARE(m_window->presses(), "left");

        // The upgrade is made once, so another layout at the next start moves nothing.
        m_window.reset();
        QVERIFY(openWindow("us"));
        UserSettings& nextStart = m_window->settings();
        using enum interloper::Button;
        QCOMPARE(taptap::laneKeyNames(taptap::bindings(nextStart), 0), "A S W D  ·  F K");
        QCOMPARE(keysOfButton(nextStart, Hint), list({KeyPlace::Apostrophe}));
        QCOMPARE(keysOfButton(nextStart, Forecast), list({KeyPlace::LeftBracket}));
        QCOMPARE(keysOfButton(nextStart, Colours), list({KeyPlace::Semicolon}));
        // The user's W is where Go's default now lies, so Go stays on their Z.
        QCOMPARE(keysOfButton(nextStart, Aim), list({KeyPlace::Z}));
        QCOMPARE(keysOfButton(nextStart, Confirm), list({KeyPlace::W, Qt::Key_Return, Qt::Key_Space}));
        QCOMPARE(interloper::bindings(nextStart).buttonNames(static_cast<int>(Aim)), "X, Button 6");
    }

    void oldKeysAreFoundInAnyOfTheUsersLayouts_data() {
        QTest::addColumn<QString>("layout");
        QTest::addColumn<QString>("stored");
        QTest::addColumn<QString>("upgraded");
        // Й is 1049 and Q is 81. In Linux's codes 4 is 5, Q is 16, A is 30 and D is 32.
        QTest::newRow("in the second layout") << "us,ru"
                                              << "key:1049"
                                              << "place:16";
        QTest::newRow("a default that never worked") << "ru"
                                                     << "key:65 key:1049"
                                                     << "place:30 place:16";
        QTest::newRow("only the pad was changed") << "fr"
                                                  << "key:65 key:68 pad:10"
                                                  << "place:30 place:32 pad:10";
        QTest::newRow("a digit from the number pad") << "fr"
                                                     << "key:52"
                                                     << "key:52";
        QTest::newRow("a digit from either") << "us"
                                             << "key:52"
                                             << "place:5 key:52";
        QTest::newRow("no letter") << "fr"
                                   << "key:32"
                                   << "key:32";
    }

    void oldKeysAreFoundInAnyOfTheUsersLayouts() {
        QFETCH(const QString, layout);
        QFETCH(const QString, stored);
        QFETCH(const QString, upgraded);
        QVERIFY(setLayout(layout));
        QSettings().setValue("controls/taptap/1/left", stored);
        UserSettings settings;
        upgradeBindings(settings, {&taptap::bindings(settings)});
        QCOMPARE(QSettings().value("controls/taptap/1/left").toString(), upgraded);
        QCOMPARE(QSettings().value("controls/version").toInt(), 2);
    }

    void anOldPauseKeyIsNotLostToAGamesNewDefault() {
        // AZERTY's Q, where the left lane's default now lies. The lane stays on the A.
        QSettings().setValue("controls/screen/1/pause", "key:81");
        QVERIFY(openWindow("fr"));
        play(0);
        strike({XKey::Q, XKey::A});
        QTRY_COMPARE(m_window->gameScreen().phase(), GameScreen::Phase::Paused);
        QCOMPARE(m_window->presses(), "left");
        UserSettings nextStart;
        QCOMPARE(taptap::bindings(nextStart).keyNames(0), "A, D");
    }

    void anOldKeyOfALayoutThatIsAbsentGoesOnByMeaning() {
        QSettings().setValue("controls/taptap/1/left", "key:1049");
        QVERIFY(openWindow("us"));
        QVERIFY(setLayout("ru"));
        play(0);
        strike({XKey::Q});
        QTRY_COMPARE(m_window->presses(), "left");
    }

    void settingsOfVersion2AreRead() {
        loadSettings("2.conf");
        QVERIFY(openWindow("de"));
        UserSettings& settings = m_window->settings();
        QCOMPARE(taptap::laneKeyNames(taptap::bindings(settings), 0), "A S < D  ·  F K");
        QCOMPARE(knight::bindings(settings).keyNames(0), "4, Num 4");
        const int sword = static_cast<int>(knight::Button::Attack);
        QCOMPARE(knight::bindings(settings).buttonNames(
                     sword, 0, padModelFromStoredName("030000005e0400008e02000014010000")),
                 "Button 11, Axis 4 −, Hat 2 ←");
        const KnownPads known(settings);
        QVERIFY(known.contains(padModelFromStoredName("03000000790000001100000010010000")));
        QCOMPARE(known.thoseSetUp().size(), 1U);
        const MatParts mat = known.partsOf(known.thoseSetUp().front());
        QCOMPARE(mat.parts.size(), 5U);
        QCOMPARE(mat.parts.at(PadButton::Left), PadPart({PadPart::Kind::Axis, 0, PadPart::Minus}));
        QCOMPARE(mat.bothValues, BothValues({{0, 128}}));
    }
};

TRICADE_TEST_SUITE(LayoutsTest)

} // namespace tricade::test

#include "layouts_test.moc"
