#pragma once

#include "games/core/time.h"

#include <QtGlobal>

#include <deque>
#include <mutex>
#include <optional>

namespace tricade {

/// The times of key presses and releases. One thread adds each as it happens. The GUI thread gets the same
/// events later and in the same order, less those that the system kept for itself, and looks their times up.
class KeyLog {
public:
    struct Move {
        quint32 scanCode = 0;
        bool isPress = true;

        bool operator==(const Move&) const = default;
    };

    void add(Move move, Instant time);
    /// When the earliest such move happened. It is forgotten, with all before it.
    std::optional<Instant> take(Move move, Instant now);

private:
    void forgetOld(Instant now);

    std::mutex m_mutex;
    std::deque<std::pair<Move, Instant>> m_moves;
};

} // namespace tricade
