#include "games/engine/controls/pad_router.h"

#include "games/engine/controls/shared_controls.h"

#include <QAbstractButton>
#include <QAbstractSlider>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QKeyEvent>
#include <QPointer>

namespace tricade {
namespace {

constexpr std::chrono::milliseconds firstRepeat(400);
constexpr std::chrono::milliseconds nextRepeat(110);

QWidget* keyboardOwner() {
    if (QWidget* popup = QApplication::activePopupWidget())
        return popup->focusWidget() ? popup->focusWidget() : popup;
    return QApplication::focusWidget() ? QApplication::focusWidget() : QApplication::activeWindow();
}

/// A press and its release. True if the widget used the press.
bool sendKeyStroke(const QPointer<QWidget>& widget, Qt::Key key, bool repeat) {
    QKeyEvent press(QEvent::KeyPress, key, Qt::NoModifier, {}, repeat);
    QApplication::sendEvent(widget, &press);
    QKeyEvent release(QEvent::KeyRelease, key, Qt::NoModifier, {}, repeat);
    if (widget)
        QApplication::sendEvent(widget, &release);
    return press.isAccepted();
}

/// A pad's up and down go from field to field, so its left and right change the value of such a field.
bool holdsAValue(const QWidget* widget) {
    return qobject_cast<const QComboBox*>(widget) || qobject_cast<const QAbstractSpinBox*>(widget) ||
           qobject_cast<const QAbstractSlider*>(widget);
}

void moveInMenu(QWidget* widget, MenuControl direction, bool repeat) {
    const bool onwards = direction == MenuControl::Right || direction == MenuControl::Down;
    const bool sideways = direction == MenuControl::Left || direction == MenuControl::Right;
    const Qt::Key tab = onwards ? Qt::Key_Tab : Qt::Key_Backtab;
    if (holdsAValue(widget)) {
        const bool upIsOnwards = !qobject_cast<QComboBox*>(widget);
        sendKeyStroke(widget, !sideways ? tab : onwards == upIsOnwards ? Qt::Key_Up : Qt::Key_Down, repeat);
        return;
    }
    constexpr std::array arrows{Qt::Key_Left, Qt::Key_Down, Qt::Key_Up, Qt::Key_Right};
    if (!sendKeyStroke(widget, arrows[static_cast<std::size_t>(direction)], repeat))
        sendKeyStroke(widget, tab, repeat);
}

void workMenu(QWidget* widget, MenuControl control, bool repeat) {
    if (control <= MenuControl::Right)
        return moveInMenu(widget, control, repeat);

    const bool takesSpace = qobject_cast<QAbstractButton*>(widget) || qobject_cast<QComboBox*>(widget);
    sendKeyStroke(widget,
                  control == MenuControl::Choose      ? (takesSpace ? Qt::Key_Space : Qt::Key_Return)
                  : control == MenuControl::Back      ? Qt::Key_Escape
                  : control == MenuControl::NextField ? Qt::Key_Tab
                                                      : Qt::Key_Backtab,
                  false);
}

} // namespace

PadRouter::PadRouter(const Bindings& menuButtons, QObject* parent)
    : QObject(parent), m_menuButtons(menuButtons) {
    connect(&m_repeatTimer, &QTimer::timeout, this, [this] {
        m_repeatTimer.start(nextRepeat);
        m_lastPress.repeat = true;
        m_lastPress.time = steadyNow();
        deliver(KeyInput(m_lastPress));
    });
}

void PadRouter::route(const KeyInput& input) {
    // Only directions repeat: the button that chose a game must not go on to be pressed in it.
    const auto match = m_menuButtons.match(input);
    if (input.pressed && match && static_cast<MenuControl>(match->control) <= MenuControl::Right) {
        m_lastPress = input;
        m_repeatTimer.start(firstRepeat);
    } else if (input.pressed || input.source() == m_lastPress.source()) {
        m_repeatTimer.stop();
    }
    deliver(input);
}

void PadRouter::deliver(const KeyInput& input) {
    const QPointer<QWidget> owner = keyboardOwner();
    for (QWidget* widget = owner; widget; widget = widget->isWindow() ? nullptr : widget->parentWidget()) {
        PadEvent event(input);
        QApplication::sendEvent(widget, &event);
        if (event.isAccepted())
            return;
    }
    if (const auto match = m_menuButtons.match(input); match && owner && input.pressed)
        workMenu(owner, static_cast<MenuControl>(match->control), input.repeat);
}

} // namespace tricade
