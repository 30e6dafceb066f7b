#pragma once

#include "games/engine/input.h"

#include <QObject>

#include <atomic>
#include <thread>

namespace tricade {

/// Gamepads and dance pads, through SDL. They are polled on a thread of their own, so a press is dated right
/// however long a frame takes.
class Gamepads : public QObject {
    Q_OBJECT
public:
    /// Connect first: pads that are already there are reported as plugged in.
    void start();

    /// Polls every millisecond, for a running game. Otherwise it saves the processor.
    void setPrecise(bool precise) { m_precise = precise; }

signals:
    void input(const tricade::KeyInput& input);
    /// A pad takes the lowest index that is free.
    void plugged(int index, const QString& name);
    /// Its buttons have been released by then.
    void unplugged(int index, const QString& name);

private:
    void poll(const std::stop_token& stop);

    std::atomic<bool> m_precise = false;
    std::jthread m_thread;
};

} // namespace tricade
