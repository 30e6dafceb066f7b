#include "app/window/main_window.h"
#include "games/interloper/content/content.h"
#include "games/interloper/menu/board_menu.h"
#include "games/interloper/scene/session.h"
#include "tests/support/gui.h"

#include <QAbstractButton>
#include <QLabel>
#include <QLineEdit>

namespace tricade::test {

/// Interloper's page in the real window.
class BoardMenuTest : public QObject {
    Q_OBJECT

    void openWindow() {
        m_window.reset();
        m_window = std::make_unique<MainWindow>();
        QVERIFY(showWindow(*m_window));
        m_window->showPage(interloper::createMenu(*m_window));
    }

    bool choose(const QString& name) const {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        auto* button = m_window->findChild<QAbstractButton*>(name);
        if (button)
            button->click();
        return button != nullptr;
    }

    const interloper::Game& game() const {
        return dynamic_cast<interloper::Session&>(*m_window->findChild<GameScreen*>()->session()).game();
    }

    std::unique_ptr<MainWindow> m_window;

private slots:
    void init() {
        SKIP_WITHOUT_DISPLAY();
        openWindow();
    }

    void cleanup() { m_window.reset(); }

    void aGameOutlivesTheWindowUntilItIsWon() {
        QVERIFY(!choose("Continue: Blend In") && choose("Blend In"));
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Down, Qt::Key_Z})
            pressKey(key);
        const interloper::Board left = game().board();
        QCOMPARE(left.player->held, 1);
        openWindow();
        QVERIFY(choose("Continue: Blend In"));
        QVERIFY(game().board() == left && game().turns() == 1);
        for (int move = 0; move < 6 && game().outcome() == Outcome::Playing; ++move) {
            pressKey(Qt::Key_H);
            QTRY_VERIFY(!dynamic_cast<interloper::Session&>(*m_window->findChild<GameScreen*>()->session())
                             .isThinking());
            pressKey(Qt::Key_Z);
        }
        QCOMPARE(game().outcome(), Outcome::Won);
        openWindow();
        QVERIFY(!choose("Continue: Blend In"));
    }

    void theTimelineTellsAndPlaysAVersionFromASharedSeed() {
        m_window->findChild<QLineEdit*>("seed")->setText("77");
        QVERIFY(choose("timeline") && choose("dd916d7"));
        QCOMPARE(m_window->findChild<QLabel*>("changes")->text(),
                 "Mobs spawned: 2 → 1\nMobs are a turn behind: Yes → No");
        QVERIFY(choose("playVersion"));
        QVERIFY(game().board() ==
                interloper::puzzleFor({.seed = 77, .options = {{"rules", "dd916d7"}}}).board);
        QVERIFY(game().rules() == interloper::parseFormula("dd916d7").rules);
    }
};

TRICADE_TEST_SUITE(BoardMenuTest)

} // namespace tricade::test

#include "board_menu_test.moc"
