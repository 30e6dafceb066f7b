#pragma once

#include <atomic>

namespace tricade {

/// How work on another thread reports, and learns that it should stop.
struct WorkProgress {
    /// From 0 to 1; below 0 while unknown.
    std::atomic<double> done = -1;
    std::atomic<bool> cancelled = false;
};

} // namespace tricade
