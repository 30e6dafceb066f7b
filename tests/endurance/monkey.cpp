#include "tests/endurance/monkey.h"

#include "app/window/main_window.h"
#include "editors/common/workspace.h"
#include "games/core/files.h"
#include "tests/support/catalog.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDesktopServices>
#include <QDrag>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenuBar>
#include <QTest>
#include <QTimer>
#include <QWindow>

namespace tricade::test {
namespace {

constexpr int mostOpenTabs = 8;

void collectCommands(const QList<QAction*>& actions, QList<QAction*>& commands) {
    for (QAction* action : actions) {
        if (action->menu())
            collectCommands(action->menu()->actions(), commands);
        else if (action->isEnabled() && !action->isSeparator())
            commands << action;
    }
}

QWidget* frontWindow(QWidget& main) {
    if (QWidget* popup = QApplication::activePopupWidget())
        return popup;
    if (QWidget* modal = QApplication::activeModalWidget())
        return modal;
    for (QWidget* window : QApplication::topLevelWidgets()) {
        if (window->isVisible() && qobject_cast<QDialog*>(window))
            return window;
    }
    return &main;
}

} // namespace

Monkey::Monkey(MainWindow& window, QString scratch, std::uint64_t seed)
    : m_window(window), m_scratch(std::move(scratch)), m_random(seed) {
    m_window.installEventFilter(this);
    QDesktopServices::setUrlHandler("file", this, "showFolder");
}

Monkey::~Monkey() {
    QDesktopServices::unsetUrlHandler("file");
}

bool Monkey::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::Close)
        return false;
    event->ignore();
    return true;
}

void Monkey::run(int events) {
    m_wanted = m_sent + events;
    QTimer::singleShot(0, this, &Monkey::step);
    m_loop.exec();
}

void Monkey::note(const QString& what) const {
    static const bool talks = qEnvironmentVariableIsSet("TRICADE_MONKEY_LOG");
    if (talks)
        std::fprintf(stderr, "%d %s\n", m_sent, qPrintable(what));
}

void Monkey::step() {
    QWidget& front = *frontWindow(m_window);
    if (m_sent >= m_wanted && m_depth == 0 && &front == &m_window)
        return m_loop.quit();
    // Before acting, because an action that opens a dialog returns only once later steps have closed it.
    QTimer::singleShot(1, this, &Monkey::step);
    // Dragging and dropping waits for the real mouse.
    QDrag::cancel();
    // An event that is still being handled takes no more, unless it is waiting on a dialog or a menu.
    if (m_depth > 0 && &front == &m_window)
        return;
    ++m_depth;
    if (m_sent >= m_wanted)
        front.close();
    // In bursts, as when input piles up behind a slow frame: drawing takes far longer than any event.
    const QPointer<QWidget> first(&front);
    for (int left = m_random.between(1, 60);
         left > 0 && m_sent < m_wanted && first && frontWindow(m_window) == first; --left)
        act(*first);
    --m_depth;
}

void Monkey::act(QWidget& front) {
    ++m_sent;
    const bool isMain = &front == &m_window;
    auto* workspace = qobject_cast<Workspace*>(m_window.currentWidget());
    const QWidget* place = !isMain                                   ? &front
                           : workspace && workspace->currentEditor() ? workspace->currentEditor()
                                                                     : m_window.currentWidget();
    ++m_visits[QString::fromLatin1(place->metaObject()->className()).section(':', -1)];
    if (auto* restart = front.findChild<QAbstractButton*>("restart"); restart && !isMain)
        restart->blockSignals(true);
    if (auto* files = qobject_cast<QFileDialog*>(&front))
        return answer(*files);
    if (auto* unpackInto = front.findChild<QLineEdit*>("unpackInto"); unpackInto && !isMain) {
        unpackInto->setText(m_scratch + "/unpacked");
        return static_cast<QDialog&>(front).done(m_random.below(2));
    }
    const int roll = m_random.below(1000);
    if (!isMain && roll < 60)
        front.close();
    else if (isMain && roll < 6)
        goSomewhere();
    else if (isMain && workspace && roll < 150)
        chooseACommand(*workspace->menuBar());
    else if (roll < 600)
        pressAKey(front);
    else
        useTheMouse(front);
}

void Monkey::answer(QFileDialog& dialog) {
    QString path = m_scratch + "/chosen";
    if (dialog.acceptMode() == QFileDialog::AcceptSave)
        path += "/file" + QString::number(m_sent) + '.' + dialog.defaultSuffix();
    else if (dialog.fileMode() != QFileDialog::Directory)
        path = pick(filesUnder(m_scratch));
    note("chooses " + path);
    QDir().mkpath(m_scratch + "/chosen");
    auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
    name->setText(path);
    const QPointer<QDialog> alive(&dialog);
    if (m_random.percent(80))
        alive->accept();
    if (alive && alive->isVisible())
        alive->reject();
}

void Monkey::pressAKey(QWidget& front) {
    static constexpr std::array special{
        Qt::Key_Left,      Qt::Key_Right,  Qt::Key_Up,       Qt::Key_Down,   Qt::Key_Left,  Qt::Key_Right,
        Qt::Key_Up,        Qt::Key_Down,   Qt::Key_Return,   Qt::Key_Return, Qt::Key_Space, Qt::Key_Tab,
        Qt::Key_Tab,       Qt::Key_Escape, Qt::Key_Delete,   Qt::Key_Insert, Qt::Key_Home,  Qt::Key_End,
        Qt::Key_Backspace, Qt::Key_PageUp, Qt::Key_PageDown, Qt::Key_Minus,  Qt::Key_Plus,  Qt::Key_Less,
        Qt::Key_Period,    Qt::Key_Comma,  Qt::Key_Menu};
    static constexpr std::array modifiers{Qt::ControlModifier, Qt::ControlModifier, Qt::ShiftModifier,
                                          Qt::AltModifier};
    const int roll = m_random.below(100);
    const int key = roll < 45   ? pick(special)
                    : roll < 80 ? Qt::Key_A + m_random.below(26)
                    : roll < 97 ? Qt::Key_0 + m_random.below(10)
                                : Qt::Key_F1 + m_random.below(10);
    const Qt::KeyboardModifiers held = m_random.percent(25) ? pick(modifiers) : Qt::NoModifier;
    note("key " + QKeySequence(static_cast<int>(held) | key).toString());
    if (!front.isActiveWindow() && front.windowType() != Qt::Popup)
        front.activateWindow();
    const QPointer<QWindow> window = front.windowHandle();
    const QString text = key < 0x7F ? QString(QChar(key).toLower()) : QString();
    for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease}) {
        // Some keys stay down, as in a game.
        if (window && (type == QEvent::KeyPress || m_random.percent(90)))
            qt_handleKeyEvent(window, type, key, held, text);
    }
}

void Monkey::useTheMouse(QWidget& front) {
    // Small controls get their share, as well as the canvas.
    QList<QWidget*> widgets = front.findChildren<QWidget*>();
    widgets.removeIf([&](const QWidget* each) {
        return !each->isVisible() || each->window() != &front || each->size().isEmpty();
    });
    const QWidget* target = widgets.isEmpty() || m_random.percent(55) ? &front : pick(widgets);
    const auto somewhere = [&] {
        return target->mapTo(&front,
                             QPoint(m_random.below(target->width()), m_random.below(target->height())));
    };
    const QPoint from = somewhere();
    const QPoint to = m_random.percent(35) ? somewhere() : from;
    const int roll = m_random.below(100);
    note(QString("mouse %1 at %2,%3 on %4")
             .arg(roll)
             .arg(from.x())
             .arg(from.y())
             .arg(target->metaObject()->className()));
    const QPointer<QWindow> window = front.windowHandle();
    const Qt::KeyboardModifiers held = m_random.percent(85)   ? Qt::NoModifier
                                       : m_random.percent(50) ? Qt::ControlModifier
                                                              : Qt::ShiftModifier;
    if (roll < 12) {
        QWheelEvent wheel(from, front.mapToGlobal(from), {}, {0, roll < 6 ? 120 : -120}, {}, held,
                          Qt::NoScrollPhase, false);
        QApplication::sendEvent(window, &wheel);
        return;
    }
    const Qt::MouseButton button = roll < 85   ? Qt::LeftButton
                                   : roll < 96 ? Qt::RightButton
                                               : Qt::MiddleButton;
    const auto send = [&](QEvent::Type type, QPoint at, Qt::MouseButtons down) {
        if (window)
            qt_handleMouseEvent(window, at, window->mapToGlobal(at), down,
                                type == QEvent::MouseMove ? Qt::NoButton : button, type, held, m_sent * 1000);
    };
    for (int click = roll < 20 ? 2 : 1; click > 0; --click) {
        send(QEvent::MouseButtonPress, from, button);
        if (to != from) {
            send(QEvent::MouseMove, (from + to) / 2, button);
            send(QEvent::MouseMove, to, button);
        }
        send(QEvent::MouseButtonRelease, to, Qt::NoButton);
    }
}

void Monkey::chooseACommand(const QMenuBar& bar) {
    QList<QAction*> commands;
    collectCommands(bar.actions(), commands);
    QAction* command = pick(commands);
    note("command " + command->text());
    command->trigger();
}

void Monkey::goSomewhere() {
    const GameModule& game = catalog().games()[m_random.below(static_cast<int>(catalog().games().size()))];
    const EditorKind kind = pick(catalog().editors());
    const int roll = m_random.below(10);
    note(QString("goes %1 %2 %3").arg(roll).arg(game.id, kind.id()));
    if (Workspace& workspace = m_window.workspace(); workspace.editorCount() > mostOpenTabs)
        workspace.closeAll();
    else if (roll < 2)
        m_window.play([&] { return game.play({.seed = m_random.below(1000)}); });
    else if (roll < 4)
        m_window.showPage(game.createMenu(m_window));
    else if (roll < 5)
        m_window.showHome();
    else if (const QStringList files = kind.type->filesIn(Project::builtIn()); roll < 8 && !files.isEmpty())
        m_window.edit(pick(files));
    else
        m_window.create(kind.id());
}

} // namespace tricade::test
