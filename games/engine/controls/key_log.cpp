#include "games/engine/controls/key_log.h"

#include <algorithm>

namespace tricade {

void KeyLog::add(Move move, Instant time) {
    const std::lock_guard lock(m_mutex);
    forgetOld(time);
    m_moves.emplace_back(move, time);
}

std::optional<Instant> KeyLog::take(Move move, Instant now) {
    const std::lock_guard lock(m_mutex);
    forgetOld(now);
    const auto found = std::ranges::find(m_moves, move, &std::pair<Move, Instant>::first);
    if (found == m_moves.end())
        return std::nullopt;
    const Instant time = found->second;
    m_moves.erase(m_moves.begin(), found + 1);
    return time;
}

void KeyLog::forgetOld(Instant now) {
    // A move that nobody has asked for by then went to a shortcut, or to a dialog of the system's.
    constexpr std::chrono::seconds longestWait(1);
    while (!m_moves.empty() && now - m_moves.front().second > longestWait)
        m_moves.pop_front();
}

} // namespace tricade
