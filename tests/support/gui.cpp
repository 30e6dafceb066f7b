#include "tests/support/gui.h"

#include <QAbstractButton>
#include <QApplication>
#include <QWindow>

namespace tricade::test {

namespace {

QPointer<QWidget> lastShownWindow;

} // namespace

bool showWindow(QWidget& window) {
    lastShownWindow = &window;
    if (qApp->styleSheet().isEmpty())
        theme::apply();
    window.resize(1280, 720);
    window.show();
    if (!QTest::qWaitForWindowExposed(&window, 20'000))
        return false;
    window.activateWindow();
    return QTest::qWaitForWindowActive(&window, 20'000);
}

QPointingDevice* touchScreen() {
    static QPointingDevice* device = QTest::createTouchDevice();
    return device;
}

void swipe(QWidget* widget, QPoint from, QPoint to) {
    QTest::touchEvent(widget->window(), touchScreen()).press(0, from, widget);
    for (int step = 1; step <= 4 && from != to; ++step)
        QTest::touchEvent(widget->window(), touchScreen()).move(0, from + (to - from) * step / 4, widget);
    QTest::touchEvent(widget->window(), touchScreen()).release(0, to, widget);
}

void tap(QWidget* widget, QPoint at) {
    swipe(widget, at, at);
}

void drag(QWidget* widget, QPoint from, QPoint to, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    QTest::mousePress(widget, button, modifiers, from);
    for (int step = 1; step <= 4; ++step) {
        const QPoint at = from + (to - from) * step / 4;
        QMouseEvent move(QEvent::MouseMove, at, widget->mapToGlobal(at), Qt::NoButton, button, modifiers);
        QApplication::sendEvent(widget, &move);
    }
    QTest::mouseRelease(widget, button, modifiers, to);
}

void pressKey(QKeyCombination key) {
    // With no window manager, nothing gives the keyboard back when a dialog closes.
    if (!QApplication::activeWindow() && lastShownWindow) {
        lastShownWindow->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(lastShownWindow, 20'000));
    }
    QWidget* target =
        QApplication::focusWidget() ? QApplication::focusWidget() : QApplication::activeWindow();
    QVERIFY2(target, "No window has the keyboard");
    QTest::keyClick(target->window()->windowHandle(), key.key(), key.keyboardModifiers());
}

bool clickButton(QWidget& parent, const QString& name) {
    // A widget added to a layout is shown only by the event loop.
    QApplication::processEvents();
    for (auto* button : parent.findChildren<QAbstractButton*>(name)) {
        if (button->isVisible()) {
            QTest::mouseClick(button, Qt::LeftButton);
            QApplication::processEvents();
            return true;
        }
    }
    return false;
}

void whenDialogOpens(std::function<void(QDialog&)> answer) {
    auto* timer = new QTimer(qApp);
    QObject::connect(timer, &QTimer::timeout, timer, [timer, answer = std::move(answer)] {
        if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
            timer->stop();
            answer(*dialog);
            timer->deleteLater();
        }
    });
    timer->start(10);
}

void answerNextQuestion(QMessageBox::StandardButton answer) {
    whenDialogOpens(
        [answer](QDialog& dialog) { dynamic_cast<QMessageBox&>(dialog).button(answer)->click(); });
}

QString takeMessage() {
    QApplication::processEvents();
    auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
    if (!box)
        return {};
    const QString text = box->text();
    box->accept();
    return text;
}

Scores MemoryScores::scores(const ScoreTable& table) const {
    return m_tables.contains(table.key) ? m_tables.at(table.key).first : Scores();
}

std::optional<Replay> MemoryScores::bestReplay(const ScoreTable& table) const {
    return m_tables.contains(table.key) ? std::optional(m_tables.at(table.key).second) : std::nullopt;
}

void MemoryScores::record(const ScoreTable& table, double score, Outcome /*outcome*/, const Replay& replay) {
    auto& [scores, best] = m_tables[table.key];
    scores.last = score;
    if (!scores.best || (table.lowerIsBetter ? score < *scores.best : score > *scores.best)) {
        scores.best = score;
        best = replay;
    }
}

QPoint GameRig::toWidget(QPointF viewPoint) const {
    const QSizeF viewSize = screen.session()->viewSize(screen.size());
    const QRectF view = fitView(viewSize, screen.size());
    return (view.topLeft() + viewPoint * view.height() / viewSize.height()).toPoint();
}

} // namespace tricade::test
