#pragma once

#include "games/core/time.h"
#include "games/interloper/solver/solver.h"

#include <atomic>
#include <future>
#include <mutex>

namespace tricade::interloper {

/// One search on a thread of its own, to be asked now and then. Destroying it stops the search.
class BackgroundSolver {
public:
    /// Once it has a win, it spends at most `timeToShorten` looking for a shorter one.
    BackgroundSolver(Game game, Micros timeAllowed, Micros timeToShorten);
    ~BackgroundSolver();
    Q_DISABLE_COPY_MOVE(BackgroundSolver)

    bool isDone() const;
    /// The best so far.
    Solution solution() const;

private:
    void publish(const Solution& solution);

    mutable std::mutex m_mutex;
    Solution m_solution;
    std::atomic<bool> m_isCancelled = false;
    std::future<void> m_search;
};

} // namespace tricade::interloper
