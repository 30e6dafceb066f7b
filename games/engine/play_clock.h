#pragma once

#include "games/core/time.h"

#include <algorithm>
#include <optional>

namespace tricade {

/// Real time since a start, less the pauses.
class PlayClock {
public:
    /// `rate` is below 1 for slow motion.
    void start(Instant now, Micros from = {}, double rate = 1) {
        m_rate = rate;
        m_origin = now - realTime(from);
        m_pausedAt.reset();
    }

    void pause(Instant now) {
        if (!m_pausedAt)
            m_pausedAt = now;
    }

    void resume(Instant now) {
        if (m_pausedAt)
            m_origin += now - *m_pausedAt;
        m_pausedAt.reset();
    }

    /// Drops time that the game will not live through, such as a long stall.
    void skip(Micros time) { m_origin += realTime(time); }

    Micros at(Instant moment) const {
        return std::chrono::duration_cast<Micros>((std::min(moment, m_pausedAt.value_or(moment)) - m_origin) *
                                                  m_rate);
    }

private:
    Micros realTime(Micros time) const { return std::chrono::duration_cast<Micros>(time / m_rate); }

    double m_rate = 1;
    Instant m_origin;
    std::optional<Instant> m_pausedAt;
};

} // namespace tricade
