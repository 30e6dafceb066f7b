#pragma once

#include "games/engine/controls/pad_reader.h"

#include <QObject>

#include <atomic>
#include <thread>

namespace tricade {

struct PadInfo {
    /// A pad takes the lowest index that is free.
    int index = 0;
    QString name;
    PadModel model;
    /// As SDL has it.
    PadLayout layout;
    /// False for a console's own gamepad. Cheap mats and adapters pass for all sorts of other pads.
    bool mayBeAMat = true;
};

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
    void plugged(const tricade::PadInfo& pad);
    void moved(int index, const tricade::PadMotion& motion);
    void unplugged(int index);

private:
    void poll(const std::stop_token& stop);

    std::atomic<bool> m_precise = false;
    std::jthread m_thread;
};

} // namespace tricade
