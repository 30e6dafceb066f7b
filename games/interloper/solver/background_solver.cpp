#include "games/interloper/solver/background_solver.h"

namespace tricade::interloper {

BackgroundSolver::BackgroundSolver(Game game, Micros timeAllowed, Micros timeToShorten) {
    m_search = std::async(std::launch::async, [this, game = std::move(game), timeAllowed, timeToShorten] {
        Instant deadline = steadyNow() + timeAllowed;
        publish(solve(game, {.keepGoing = [&] { return !m_isCancelled && steadyNow() < deadline; },
                             .onWin =
                                 [&](const Solution& win) {
                                     deadline = std::min<Instant>(deadline, steadyNow() + timeToShorten);
                                     publish(win);
                                 }}));
    });
}

BackgroundSolver::~BackgroundSolver() {
    m_isCancelled = true;
    m_search.wait();
}

bool BackgroundSolver::isDone() const {
    return m_search.wait_for(Micros(0)) == std::future_status::ready;
}

Solution BackgroundSolver::solution() const {
    const std::scoped_lock lock(m_mutex);
    return m_solution;
}

void BackgroundSolver::publish(const Solution& solution) {
    const std::scoped_lock lock(m_mutex);
    m_solution = solution;
}

} // namespace tricade::interloper
