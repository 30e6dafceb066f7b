#include "editors/common/command_list.h"
#include "editors/common/shortcuts.h"
#include "editors/common/workspace.h"
#include "games/engine/controls/shared_controls.h"
#include "tests/access/window_rig.h"
#include "tests/support/catalog.h"

#include <QLineEdit>
#include <QMenuBar>
#include <QSettings>

namespace tricade::test {

class BindingsTest : public QObject {
    Q_OBJECT

    UserSettings m_settings;

    Bindings sample() const {
        return {m_settings,
                {"sample",
                 {{"jump", "Jump", {{KeyPlace::Z, PadButton::South}, {KeyPlace::W, PadButton::South}}},
                  {"fire", "Fire", {{KeyPlace::X, PadButton::West}, {KeyPlace::F, PadButton::West}}}}}};
    }

    /// Through the dialog, as a user does it.
    static void changeShortcut(QMenuBar& menus, const QString& command, QKeyCombination key) {
        whenDialogOpens([&](QDialog& list) {
            list.findChild<QLineEdit*>()->setText(command);
            whenAskedForAPress(
                [&](QDialog& press) { QTest::keyClick(&press, key.key(), key.keyboardModifiers()); });
            QVERIFY(clickButton(list, "replaceBinding"));
            list.accept();
        });
        showShortcutDialog(menus);
    }

    static QString shortcutOf(const QMenuBar& menus, const QString& command) {
        const std::vector<ListedCommand> all = listCommands(menus.actions());
        return std::ranges::find(all, command, &ListedCommand::name)->action->shortcut().toString();
    }

private slots:
    void init() { QSettings().clear(); }

    void aKeyIsTakenFromEitherPlayerButAButtonOnlyFromOne() {
        Bindings bindings = sample();
        QCOMPARE(bindings.bind(0, 0, {KeyPlace::F, PadButton::West}), QStringList({"Fire", "Fire"}));
        for (const Bindings& each : {bindings, sample()}) {
            QCOMPARE(each.keyNames(0, 0), "F");
            QCOMPARE(each.keyNames(1, 1), "");
            QCOMPARE(each.buttonNames(1, 0), "");
            QCOMPARE(each.buttonNames(1, 1), "X");
        }
        bindings.restoreDefaults();
        QCOMPARE(sample().keyNames(1, 1), "F");
    }

    void aLonePlayerHasEveryPadButOnlyTheFirstKeys() {
        const Bindings bindings = sample();
        const KeyInput secondPad{.pad = PadPress{1, PadButton::West}};
        QCOMPARE(bindings.match(secondPad, 1)->player, 0);
        QCOMPARE(bindings.match(secondPad, 2)->player, 1);
        QVERIFY(!bindings.match({.key = Qt::Key_W}, 1));
        QCOMPARE(bindings.match({.key = Qt::Key_W}, 2)->player, 1);
    }

    void nonsenseInTheSettingsIsPassedOver() {
        QSettings().setValue("controls/sample/1/jump",
                             "key:-4 what key:65 pad:x place:1 axis:2 hat:0:3 button:");
        QCOMPARE(sample().keyNames(0), "A");
        QCOMPARE(sample().buttonNames(0), "");
    }

    void reboundKeysWorkInEachGame() {
        SKIP_WITHOUT_DISPLAY();
        WindowRig window;
        QVERIFY(window.showAt({800, 480}));
        screenBindings(window.settings()).bind(static_cast<int>(ScreenControl::Pause), 0, {KeyPlace::O});
        for (const GameModule& game : catalog().games()) {
            // The first control of each game makes an input: left, left, and a move.
            game.bindings(window.settings()).bind(0, 0, {KeyPlace::Y});
            window.play([&] { return game.play({.seed = 1}); });
            pressKey(Qt::Key_P);
            QVERIFY(window.session().replay().inputs.isEmpty());
            pressKey(Qt::Key_Y);
            QTRY_VERIFY(!window.session().replay().inputs.isEmpty());
            pressKey(Qt::Key_O);
            QCOMPARE(window.gameScreen().phase(), GameScreen::Phase::Paused);
            game.bindings(window.settings()).restoreDefaults();
        }
        screenBindings(window.settings()).restoreDefaults();
    }

    void anEditorsShortcutIsChangedForItsKindAndKept() {
        SKIP_WITHOUT_DISPLAY();
        const QString song = ":/builtin/songs/Leaf Fall/Leaf Fall.ssc";
        {
            WindowRig window;
            QVERIFY(window.showAt({1280, 720}));
            window.edit(song);
            changeShortcut(*window.workspace().menuBar(), "Place or Remove Left", Qt::Key_T);
            changeShortcut(*window.workspace().menuBar(), "Duplicate", Qt::CTRL | Qt::Key_9);
        }
        WindowRig window;
        QVERIFY(window.showAt({1280, 720}));
        window.edit(song);
        QCOMPARE(shortcutOf(*window.workspace().menuBar(), "File › Duplicate"), "Ctrl+9");
        QCOMPARE(shortcutOf(*window.workspace().menuBar(), "Notes › Tap"), "");
        const QUndoStack& steps = window.workspace().currentEditor()->document().undoStack();
        pressKey(Qt::Key_1);
        QCOMPARE(steps.count(), 0);
        pressKey(Qt::Key_T);
        QCOMPARE(steps.count(), 1);
    }
};

TRICADE_TEST_SUITE(BindingsTest)

} // namespace tricade::test

#include "bindings_test.moc"
