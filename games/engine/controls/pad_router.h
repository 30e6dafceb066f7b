#pragma once

#include "games/engine/controls/bindings.h"

#include <QEvent>
#include <QTimer>

namespace tricade {

/// Goes to the widget with the focus, and on to its parents until one accepts it.
class PadEvent : public QEvent {
public:
    static constexpr auto eventType = static_cast<Type>(User + 1);

    explicit PadEvent(const KeyInput& padInput) : QEvent(eventType), input(padInput) { ignore(); }

    KeyInput input;
};

/// Hands pad input to whoever has the keyboard. What no widget accepts works the menus, as keys would.
class PadRouter : public QObject {
    Q_OBJECT
public:
    explicit PadRouter(const Bindings& menuButtons, QObject* parent = nullptr);

    void route(const KeyInput& input);

private:
    void deliver(const KeyInput& input);

    const Bindings& m_menuButtons;
    QTimer m_repeatTimer;
    KeyInput m_lastPress;
};

} // namespace tricade
