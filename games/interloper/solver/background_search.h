#pragma once

#include "games/core/time.h"

#include <QtGlobal>

#include <atomic>
#include <functional>
#include <future>
#include <mutex>

namespace tricade::interloper {

/// A search on a thread of its own, to be asked now and then what it has so far. Destroying it stops it.
template <class Result>
class BackgroundSearch {
public:
    explicit BackgroundSearch(std::function<void(BackgroundSearch&)> work)
        : m_work(std::async(std::launch::async, std::move(work), std::ref(*this))) {}
    ~BackgroundSearch() {
        m_isWanted = false;
        m_work.wait();
    }
    Q_DISABLE_COPY_MOVE(BackgroundSearch)

    bool isDone() const { return m_work.wait_for(Micros(0)) == std::future_status::ready; }
    Result result() const {
        const std::scoped_lock lock(m_mutex);
        return m_result;
    }

    // For the work, on any thread.
    /// What tells a search to keep going: for that long from now, and while it is wanted.
    std::function<bool()> allow(Micros time) const {
        return [this, deadline = steadyNow() + time] { return m_isWanted && steadyNow() < deadline; };
    }
    template <class Change>
    void update(Change change) {
        const std::scoped_lock lock(m_mutex);
        change(m_result);
    }

private:
    mutable std::mutex m_mutex;
    Result m_result;
    std::atomic<bool> m_isWanted = true;
    /// Last, so that the rest is ready when it starts.
    std::future<void> m_work;
};

} // namespace tricade::interloper
