#include "app/window/main_window.h"
#include "editors/common/workspace.h"
#include "games/core/files.h"
#include "games/knight/menu/progress.h"
#include "games/knight/scene/knight_session.h"
#include "tests/support/editor_rig.h"
#include "tests/support/gui.h"
#include "tests/support/home_screen.h"

#include <QQuickItem>
#include <QQuickWidget>
#include <QTemporaryDir>

namespace tricade::test {

class WindowTest : public QObject {
    Q_OBJECT

    std::unique_ptr<MainWindow> m_window;

    QString page() const { return m_window->currentWidget()->objectName(); }
    QQuickWidget* home() const { return m_window->findChild<QQuickWidget*>("home"); }

    QPoint placeOf(const QString& name) const { return placeOnHome(*home(), name); }

    void leaveGame() {
        pressKey(Qt::Key_Escape);
        QVERIFY(clickButton(*m_window, "leave"));
        QTRY_VERIFY(page() != "gameScreen");
    }

private slots:
    void init() {
        SKIP_WITHOUT_DISPLAY();
        m_window = std::make_unique<MainWindow>();
        m_window->showHome();
        QVERIFY(showWindow(*m_window));
        QTRY_VERIFY(placeOf("play-interloper").x() > 850);
    }

    void cleanup() { m_window.reset(); }

    void oneKeyClickOrTapStartsEachGame() {
        const std::vector<std::pair<QString, std::function<void()>>> ways{
            {"taptap", [] { pressKey(Qt::Key_Return); }},
            {"knight", [] { pressKey(Qt::Key_2); }},
            {"interloper",
             [&] { QTest::mouseClick(home(), Qt::LeftButton, {}, placeOf("play-interloper")); }},
            {"knight", [&] { tap(home(), placeOf("play-knight")); }}};
        for (const auto& [game, start] : ways) {
            start();
            QTRY_COMPARE(page(), QString("gameScreen"));
            QCOMPARE(m_window->gameScreen().session()->replay().game, game);
            pressKey(Qt::Key_F1);
            QCOMPARE(m_window->gameScreen().phase(), GameScreen::Phase::Tutorial);
            pressKey(Qt::Key_Space);
            leaveGame();
            QCOMPARE(page(), QString("home"));
        }
    }

    void muteAndFullScreenHaveKeys() {
        pressKey(Qt::Key_2);
        QTRY_COMPARE(page(), QString("gameScreen"));
        pressKey(Qt::Key_M);
        QVERIFY(MainWindow().audio().isMuted());
        pressKey(Qt::Key_M);
        QVERIFY(!m_window->audio().isMuted());
        pressKey(Qt::Key_F11);
        QVERIFY(m_window->isFullScreen());
    }

    void whatIsCreatedAppearsAtHomeAndUnsavedWorkHoldsTheWindow() {
        QTest::mouseClick(home(), Qt::LeftButton, {}, placeOf("create-knight"));
        QTRY_COMPARE(page(), QString("workspace"));
        pressSave();
        m_window->workspace().currentEditor()->document().undoStack().resetClean();
        QVERIFY(clickButton(*m_window, "homeButton"));
        const QVariantList rows = findItem(home()->rootObject(), "files")->property("rows").toList();
        QCOMPARE(rows.at(0).toMap()["title"].toString(), QString("New Level"));
        answerNextQuestion(QMessageBox::Cancel);
        QVERIFY(!m_window->close());
        QCOMPARE(page(), QString("workspace"));
    }

    void theHomeTabsOfANarrowWindowLieSideBySide() {
        writeFile(m_window->project().root() + "/maps/Step.board", ".@ .\n");
        m_window = std::make_unique<MainWindow>();
        m_window->resize(850, 500);
        m_window->showHome();
        QVERIFY(showWindow(*m_window));
        QTRY_VERIFY(placeOf("filesTab").x() > placeOf("shelfTab").x() + 100);
    }

    void upFromAButtonThatWasHiddenFindsAnother() {
        QQuickItem* open = findItem(home()->rootObject(), "open");
        open->forceActiveFocus();
        open->setVisible(false);
        QMetaObject::invokeMethod(open, "focusInNextRow", Q_ARG(QVariant, -1));
        QVERIFY(home()->quickWindow()->activeFocusItem() != open);
    }

    void aBadFileGetsAMessageThatShowsItsNameAsTyped() {
        const QTemporaryDir dir;
        writeFile(dir.filePath("<b>cut.tmx"), "<map");
        m_window->open(dir.filePath("<b>cut.tmx"));
        VERIFY_CONTAINS(takeMessage(), "<b>cut.tmx");
        m_window->playFile(dir.filePath("gone.sm"));
        VERIFY_CONTAINS(takeMessage(), "gone.sm: no such file");
        QCOMPARE(page(), QString("home"));
    }

    void theCampaignContinuesFromItsCheckpoint() {
        const QString path = ":/builtin/levels/campaign/03 The Sunken Knight.tmx";
        const auto level = knight::loadLevel(path).level;
        const auto checkpoint =
            std::ranges::find(level->things, knight::ThingKind::Checkpoint, &knight::Thing::kind);
        knight::writeProgress({{}, path, checkpoint->objectId}, m_window->profile().folder());
        QTest::mouseClick(home(), Qt::LeftButton, {}, placeOf("menu-knight"));
        QTRY_COMPARE(page(), QString("choicePage"));
        QVERIFY(clickButton(*m_window, "continue"));
        const auto& session = dynamic_cast<knight::KnightSession&>(*m_window->gameScreen().session());
        QVERIFY(session.state().knights[0].feet == knight::feetOf(checkpoint->box));
        leaveGame();
        QCOMPARE(page(), QString("choicePage"));
    }
};

TRICADE_TEST_SUITE(WindowTest)

} // namespace tricade::test

#include "window_test.moc"
