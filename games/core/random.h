#pragma once

#include <cstdint>

namespace tricade {

/// SplitMix64. The standard distributions differ between libraries, and replays must not.
class Random {
public:
    explicit constexpr Random(std::uint64_t seed = 1) : m_state(seed) {}

    constexpr std::uint64_t next() {
        std::uint64_t bits = m_state += 0x9E3779B97F4A7C15U;
        bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
        bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
        return bits ^ (bits >> 31U);
    }

    /// From 0 to count - 1.
    constexpr int below(int count) { return static_cast<int>(next() % static_cast<std::uint64_t>(count)); }

    /// From low to high, both included.
    constexpr int between(int low, int high) { return low + below(high - low + 1); }

    constexpr bool percent(int chance) { return below(100) < chance; }

    /// From 0 up to 1. For pictures and sound; rules keep to whole numbers.
    constexpr double fraction() { return static_cast<double>(next() >> 11U) * 0x1p-53; }

    bool operator==(const Random&) const = default;

private:
    std::uint64_t m_state;
};

} // namespace tricade
