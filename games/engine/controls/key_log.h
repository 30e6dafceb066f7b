#pragma once

#include "games/core/time.h"

#include <QtGlobal>

#include <deque>
#include <mutex>
#include <optional>

namespace tricade {

/// When keys moved, as one thread hears it at once, for another that gets the same moves later and in the
/// same order, less those that the system kept for itself.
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
