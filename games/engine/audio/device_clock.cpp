#include "games/engine/audio/device_clock.h"

#include <algorithm>

namespace tricade {
namespace {

// In reports, of which there are about 500 a second.
constexpr int paceMemory = 400;
constexpr int queueMemory = 2'500;
constexpr int reportsBeforeTrust = 250;

} // namespace

void DeviceClock::Average::add(double value, int memory) {
    count = std::min(count + 1, memory);
    seconds += (value - seconds) / count;
}

void DeviceClock::observe(Instant now, Micros taken, Micros played) {
    if (played <= Micros::zero())
        return;
    m_takenFrom.add(toSeconds(now.time_since_epoch() - taken), paceMemory);
    m_reportedQueue.add(toSeconds(taken - played), queueMemory);
    if (m_reportedQueue.count >= reportsBeforeTrust)
        m_queue = std::clamp(m_queue, m_reportedQueue.seconds - m_slack, m_reportedQueue.seconds + m_slack);
}

std::optional<Instant> DeviceClock::origin() const {
    if (m_takenFrom.count == 0)
        return std::nullopt;
    return Instant(fromSeconds(m_takenFrom.seconds + m_queue));
}

} // namespace tricade
