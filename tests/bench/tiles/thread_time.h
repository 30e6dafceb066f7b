#pragma once

#include <ctime>

namespace tricade::bench {

/// The processor time that this thread has used, which leaves out its waits and other programs' turns.
inline double threadMillis() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return double(time.tv_sec) * 1e3 + double(time.tv_nsec) / 1e6;
}

} // namespace tricade::bench
