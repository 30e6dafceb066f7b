#include "tests/support/gui.h"

#include <QAbstractButton>
#include <QApplication>
#include <QFutureWatcher>
#include <QProgressDialog>
#include <QTimer>
#include <QWindow>

namespace tricade::test {

namespace {

QPointer<QWidget> lastShownWindow;

/// One for each answer that waits for its dialog, oldest first.
QList<QTimer*> answerTimers;

QString presentTest() {
    return QString("%1::%2(%3)")
        .arg(QTest::testObject()->metaObject()->className(), QTest::currentTestFunction(),
             QTest::currentDataTag());
}

class PaintWatcher : public QObject {
public:
    explicit PaintWatcher(QWidget& widget) : m_widget(widget) { qApp->installEventFilter(this); }

    bool hasSeenPaint() const { return m_hasSeenPaint; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        // A widget that its children cover is not painted itself.
        if (event->type() == QEvent::Paint && m_widget.isAncestorOf(qobject_cast<QWidget*>(watched)))
            m_hasSeenPaint = true;
        return false;
    }

private:
    QWidget& m_widget;
    bool m_hasSeenPaint = false;
};

} // namespace

bool showWindow(QWidget& window) {
    lastShownWindow = &window;
    if (qApp->styleSheet().isEmpty())
        theme::apply();
    window.setGeometry(0, 0, 1280, 720);
    window.show();
    if (!QTest::qWaitForWindowExposed(&window, patienceMillis))
        return false;
    window.activateWindow();
    return QTest::qWaitForWindowActive(&window, patienceMillis);
}

bool waitUntilDrawn(QWidget& widget) {
    QApplication::processEvents();
    PaintWatcher watcher(widget);
    return QTest::qWaitFor(
        [&] {
            if (watcher.hasSeenPaint())
                return true;
            // A request leaves out what opaque children cover, and is lost until the window is exposed.
            widget.update();
            for (QWidget* part : widget.findChildren<QWidget*>())
                part->update();
            return false;
        },
        patienceMillis);
}

bool waitUntilLoaded(QWidget& widget) {
    // Drawing can ask for more, such as the pictures of the rows that have come into view.
    const auto isLoaded = [&] { return waitUntilDrawn(widget) && !widget.findChild<QFutureWatcherBase*>(); };
    return QTest::qWaitFor(isLoaded, patienceMillis) && waitUntilDrawn(widget);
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
        QTRY_VERIFY(QApplication::activeWindow());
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

void whenDialogOpens(std::function<void(QDialog&)> answer, std::source_location caller) {
    // Qt Test fails a test that ends without a message it was told to expect.
    const QByteArray proof =
        QByteArray("A dialog opened for ") + caller.file_name() + ':' + QByteArray::number(caller.line());
    QTest::ignoreMessage(QtWarningMsg, proof.constData());
    auto* timer = new QTimer(qApp);
    answerTimers << timer;
    timer->callOnTimeout([timer, proof, test = presentTest(), answer = std::move(answer)] {
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        const bool isLeftOver = test != presentTest();
        // Whether work takes long enough to show its progress depends on the machine.
        if (!isLeftOver &&
            (!dialog || qobject_cast<QProgressDialog*>(dialog) || answerTimers.first() != timer))
            return;
        timer->stop();
        answerTimers.removeOne(timer);
        if (!isLeftOver) {
            qWarning("%s", proof.constData());
            answer(*dialog);
        }
        timer->deleteLater();
    });
    timer->start(10);
}

void answerNextQuestion(QMessageBox::StandardButton answer, std::source_location caller) {
    whenDialogOpens([answer](QDialog& dialog) { dynamic_cast<QMessageBox&>(dialog).button(answer)->click(); },
                    caller);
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

std::vector<ScoreKeeper::Run> MemoryScores::runs(const ScoreTable& table, int most) const {
    std::vector<Run> found;
    std::ranges::copy_if(m_runs, std::back_inserter(found), [&](const Run& run) {
        return run.table.key == table.key && std::ssize(found) < most;
    });
    return found;
}

std::vector<ScoreKeeper::Run> MemoryScores::runsOfGame(const QString& game, int most) const {
    std::vector<Run> found;
    std::ranges::copy_if(m_runs, std::back_inserter(found),
                         [&](const Run& run) { return run.game == game && std::ssize(found) < most; });
    return found;
}

void MemoryScores::record(const ScoreTable& table, double score, Outcome outcome, const Replay& replay) {
    m_runs.prepend({table, replay.game, score, outcome, {}, {}, replay.result});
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
