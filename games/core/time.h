#pragma once

#include <chrono>
#include <cmath>

namespace tricade {

/// Game and song time. Whole numbers, so that a replay gives the same result everywhere.
using Micros = std::chrono::microseconds;

/// A moment of real time.
using Instant = std::chrono::steady_clock::time_point;

inline Instant steadyNow() {
    return std::chrono::steady_clock::now();
}

constexpr double toSeconds(std::chrono::duration<double> time) {
    return time.count();
}

constexpr double toMillis(std::chrono::duration<double, std::milli> time) {
    return time.count();
}

inline Micros fromSeconds(double seconds) {
    return Micros(std::llround(seconds * 1e6));
}

inline Micros fromMillis(double millis) {
    return Micros(std::llround(millis * 1e3));
}

} // namespace tricade
