#pragma once

#include "games/core/time.h"

#include <optional>

namespace tricade {

/// Tells when a point of the output stream is heard, from noisy reports of the device's progress.
///
/// How much the device has taken follows its clock closely, but runs ahead of the sound by the length of a
/// queue. How much it says it has played wanders by milliseconds for seconds on end. So the first gives the
/// pace, and the second only corrects the queue when that is clearly wrong, as with wireless headphones. The
/// error that remains is the same in every game, and the player's offset takes it away.
class DeviceClock {
public:
    /// `wander` is how far the reports may be wrong, as a share of the queue.
    explicit DeviceClock(Micros expectedQueue, double wander = 1.0 / 3)
        : m_queue(toSeconds(expectedQueue)), m_slack(m_queue * wander) {}

    /// A new stream on the same device, whose queue is as long as before.
    void restart() { m_takenFrom = {}; }
    /// Just after filling the device's buffer.
    void observe(Instant now, Micros taken, Micros played);
    /// When the stream's first frame was heard; nothing until the device is running.
    std::optional<Instant> origin() const;

private:
    /// The mean of all values at first, later of about the last `memory`.
    struct Average {
        double seconds = 0;
        int count = 0;
        void add(double value, int memory);
    };

    Average m_takenFrom;
    Average m_reportedQueue;
    double m_queue;
    /// More than the reports wander, which grows with the buffer.
    double m_slack;
};

} // namespace tricade
