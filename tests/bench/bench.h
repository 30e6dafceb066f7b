#pragma once

#include "games/core/time.h"

#include <QEventLoop>
#include <QTimer>

#include <benchmark/benchmark.h>

#include <algorithm>
#include <vector>

namespace tricade::bench {

/// The value that this share of the values do not exceed; not a number if there are none.
inline double percentile(std::vector<double> values, double share) {
    std::ranges::sort(values);
    return values.empty() ? std::nan("")
                          : values[std::llround(share * static_cast<double>(values.size() - 1))];
}

inline void runEventsFor(std::chrono::milliseconds time) {
    QEventLoop loop;
    QTimer::singleShot(time, Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
}

} // namespace tricade::bench
