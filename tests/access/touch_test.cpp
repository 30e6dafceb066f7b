#include "tests/access/window_rig.h"
#include "tests/support/catalog.h"

#include <QAbstractButton>
#include <QScrollArea>
#include <QScrollBar>

namespace tricade::test {

/// Nothing here uses a key or the mouse. CTest runs it again at twice the scale.
class TouchTest : public QObject {
    Q_OBJECT

    std::unique_ptr<WindowRig> m_window;

    QAbstractButton* button(const QString& name) const {
        const auto all = m_window->findChildren<QAbstractButton*>(name) +
                         m_window->gameScreen().view()->findChildren<QAbstractButton*>(name);
        const auto shown = std::ranges::find_if(all, &QWidget::isVisible);
        return shown == all.end() ? nullptr : *shown;
    }

    void tapButton(const QString& name) {
        QTRY_VERIFY2(button(name), qPrintable(name));
        QAbstractButton* target = button(name);
        QVERIFY2(target->visibleRegion() == target->rect() && target->height() >= 30, qPrintable(name));
        tap(target, target->rect().center());
    }

    void tapHome(const QString& name) { tap(m_window->currentWidget(), m_window->placeOf(name)); }

    void leaveGame() {
        tapButton("pauseButton");
        tapButton("leave");
        QTRY_VERIFY(!m_window->isPlaying());
    }

    void verifyCardFits(const QString& name) {
        QTRY_VERIFY(m_window->findChild<QWidget*>(name));
        const QSize needed = m_window->findChild<QWidget*>(name)->minimumSizeHint();
        QVERIFY2(needed.width() <= 800 && needed.height() <= 480,
                 qPrintable(QString("%1 x %2").arg(needed.width()).arg(needed.height())));
    }

private slots:
    void init() {
        SKIP_WITHOUT_DISPLAY();
        m_window = std::make_unique<WindowRig>();
        QVERIFY(m_window->showAt({800, 480}));
    }

    void cleanup() { m_window.reset(); }

    void eachGameIsStartedPlayedExplainedAndLeft() {
        for (const GameModule& game : catalog().games()) {
            tapHome("play-" + game.id);
            QTRY_VERIFY(m_window->isRunning());
            QWidget* view = m_window->gameScreen().view();
            // Any spot strikes a lane or swings the sword. On the board, two taps on a cell in reach go
            // there.
            for (int spot = 0; spot < 200 && m_window->session().replay().inputs.isEmpty(); ++spot) {
                const QPoint place(170 + spot % 20 * 24, 30 + spot / 20 * 24);
                tap(view, place);
                tap(view, place);
            }
            QVERIFY2(!m_window->session().replay().inputs.isEmpty(), qPrintable(game.id));
            tapButton("tutorialButton");
            verifyCardFits("tutorialCard");
            tap(&m_window->gameScreen(), {400, 240});
            QTRY_VERIFY(m_window->isRunning());
            leaveGame();
        }
    }

    void eachMenuFitsAndLeadsHome() {
        for (const GameModule& game : catalog().games()) {
            tapHome("menu-" + game.id);
            QTRY_VERIFY(m_window->page() != "home");
            QVERIFY(waitUntilLoaded(*m_window->currentWidget()));
            QVERIFY2(m_window->currentWidget()->minimumSizeHint().width() <= 800, qPrintable(game.id));
            QVERIFY2(m_window->currentWidget()->minimumSizeHint().height() <= 480, qPrintable(game.id));
            tapButton("homeButton");
            QTRY_COMPARE(m_window->page(), "home");
        }
    }

    void aFingerScrollsAMenuWithoutChoosing() {
        tapHome("menu-knight");
        QTRY_COMPARE(m_window->page(), "choicePage");
        auto* list = m_window->currentWidget()->findChild<QScrollArea*>();
        QTRY_VERIFY(list->verticalScrollBar()->maximum() > 0);
        QTest::touchEvent(m_window.get(), touchScreen()).press(0, {400, 400});
        for (int y = 380; y > 150; y -= 20) {
            QVERIFY(waitUntilDrawn(*list));
            QTest::touchEvent(m_window.get(), touchScreen()).move(0, {400, y});
        }
        QTRY_VERIFY(list->verticalScrollBar()->value() > 50);
        QTest::touchEvent(m_window.get(), touchScreen()).release(0, {400, 160});
        QVERIFY(waitUntilDrawn(*m_window));
        QCOMPARE(m_window->page(), "choicePage");
    }
};

TRICADE_TEST_SUITE(TouchTest)

} // namespace tricade::test

#include "touch_test.moc"
